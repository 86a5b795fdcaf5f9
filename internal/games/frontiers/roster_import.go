package frontiers

import (
	"context"
	"strconv"
	"strings"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/roster"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

var importRoster = action("roster_import", community.R4)

// ImportPreview is what importing an upload would do, as the roster stands.
type ImportPreview struct {
	roster.Plan

	ID      string
	Answers roster.Answers

	content []byte
	file    roster.File
	members []directory.Member
	// size is how many players the roster would hold.
	size int
}

// Obstacle says why the upload cannot be imported. It reports false if it can.
func (p ImportPreview) Obstacle() (i18n.Text, bool) {
	switch {
	case len(p.Questions) > 0:
		return i18n.M("frontiers.import.questions", "Count", len(p.Questions)), true
	case len(p.Changes()) == 0:
		return i18n.M("frontiers.import.nothing"), true
	case len(p.Added) > 0 && p.size > players.MaxPlayers:
		return i18n.M("frontiers.import.too_many", "Size", p.size, "Limit", players.MaxPlayers), true
	default:
		return i18n.Text{}, false
	}
}

// PreviewImport compares one of the actor's uploads with the roster.
func (s *Service) PreviewImport(ctx context.Context, actor community.Actor, id string) (ImportPreview, error) {
	preview, err := s.readUpload(ctx, actor, id)
	if err != nil {
		return ImportPreview{}, err
	}
	err = s.communities.View(ctx, actor, UploadRoster, func(a *community.Attempt) error { return preview.compare(ctx, a) })
	return preview, err
}

// ImportRoster carries out an upload's plan, all of it or none, and deletes the upload. digest is
// the [roster.Plan.Digest] that the actor saw: if the plan is another by now, the refusal is a conflict.
func (s *Service) ImportRoster(ctx context.Context, actor community.Actor, id, digest string) (roster.Plan, error) {
	preview, err := s.readUpload(ctx, actor, id)
	if err != nil {
		return roster.Plan{}, err
	}
	err = s.communities.Do(ctx, actor, importRoster, func(a *community.Attempt) error {
		if err := preview.compare(ctx, a); err != nil {
			return err
		}
		if preview.Digest() != digest {
			return refusal.New(refusal.Conflict, "frontiers.import.stale")
		}
		if reason, blocked := preview.Obstacle(); blocked {
			return &refusal.Error{Code: refusal.Invalid, Reason: reason}
		}
		for _, change := range preview.Changes() {
			if err := saveImported(ctx, a, change); err != nil {
				return err
			}
		}
		a.Note("added", strconv.Itoa(len(preview.Added)))
		a.Note("changed", strconv.Itoa(len(preview.Changed)))
		return deleteUpload(ctx, a.Tx, id)
	})
	return preview.Plan, err
}

// readUpload does the slow part of a preview, outside any transaction.
func (s *Service) readUpload(ctx context.Context, actor community.Actor, id string) (ImportPreview, error) {
	preview := ImportPreview{ID: id}
	err := s.communities.View(ctx, actor, UploadRoster, func(a *community.Attempt) error {
		upload, err := openUpload(ctx, a, id)
		preview.content, preview.Answers = upload.Content, strings.Fields(upload.Answers)
		return err
	})
	if err != nil {
		return ImportPreview{}, err
	}
	if preview.file, err = roster.Read(preview.content, preview.Answers); err != nil {
		return ImportPreview{}, err
	}
	preview.members, err = s.players.Members(ctx, actor.Community)
	return preview, err
}

func (p *ImportPreview) compare(ctx context.Context, a *community.Attempt) error {
	if _, err := openUpload(ctx, a, p.ID); err != nil {
		return err
	}
	alliance, err := loadAlliance(ctx, a.Tx, p.members)
	if err != nil {
		return err
	}
	p.Plan = roster.Compare(p.file, alliance, p.Answers)
	p.size = len(p.Added) + len(p.Changed) + p.Unchanged + p.Absent
	return nil
}

func saveImported(ctx context.Context, a *community.Attempt, change roster.Change) error {
	player, err := players.Save(ctx, a.Tx, change.Player, a.Actor.ID)
	if err != nil || change.Slot == "" {
		return err
	}
	return db.New(a).SavePreferredSlot(ctx, a.CommunityID, player.ID, string(change.Slot))
}

func loadAlliance(ctx context.Context, tx *store.Tx, members []directory.Member) (alliance roster.Alliance, err error) {
	template, err := communityTemplate(ctx, tx)
	if err != nil {
		return alliance, err
	}
	alliance = roster.Alliance{Members: members, PreferredSlots: map[string]rules.Slot{}, Slots: template.Slots}
	if alliance.Players, err = players.Load(ctx, tx); err != nil {
		return alliance, err
	}
	rows, err := db.New(tx).ListPreferredSlots(ctx, tx.CommunityID)
	for _, row := range rows {
		alliance.PreferredSlots[row.PlayerID] = rules.Slot(row.PreferredSlot)
	}
	return alliance, err
}
