package frontiers

import (
	"context"
	"slices"
	"strings"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/roster"
	"muster/internal/platform/community"
	"muster/internal/platform/ids"
	"muster/internal/platform/jobs"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// uploadLife is how long a file waits to be imported. It is short, because the file may hold anything about anyone.
const uploadLife = time.Hour

var (
	// UploadRoster is every step of an import before the last, none of which changes the roster.
	UploadRoster = action("roster_upload", community.R4)

	expireUploadJob = jobs.Kind[string]{Name: "frontiers.expire_upload"}
	errUploadGone   = refusal.New(refusal.NotFound, "frontiers.import.gone")
)

// UploadRoster keeps a file for the actor to preview, in place of their last one, and returns its id.
// It calls content, which may be slow, only for someone who may import.
func (s *Service) UploadRoster(ctx context.Context, actor community.Actor, content func() ([]byte, error)) (string, error) {
	if err := s.communities.Allow(ctx, actor, UploadRoster, community.Subject{}); err != nil {
		return "", err
	}
	data, err := content()
	if err != nil {
		return "", err
	}
	if _, err := roster.Read(data, nil); err != nil {
		return "", err
	}
	id := ids.New()
	return id, s.communities.Do(ctx, actor, UploadRoster, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{ID: id}); err != nil {
			return err
		}
		err := db.New(a).SaveImport(ctx, db.SaveImportParams{ID: id, CommunityID: a.CommunityID, UserID: actor.ID, Content: data})
		if err != nil {
			return err
		}
		return expireUploadJob.At(ctx, a.Tx, a.Now.Add(uploadLife), id)
	})
}

// AnswerImport settles open questions about an upload. An answer to a question that is no longer open is passed over.
func (s *Service) AnswerImport(ctx context.Context, actor community.Actor, id string, given []string) error {
	preview, err := s.PreviewImport(ctx, actor, id)
	if err != nil {
		return err
	}
	answers := slices.Concat(preview.Answers, roster.Offered(preview.Questions, given))
	// An encoding can turn out to give no roster at all. The question then stays open.
	if _, err := roster.Read(preview.content, answers); err != nil {
		return err
	}
	return s.editUpload(ctx, actor, id, func(a *community.Attempt) error {
		return db.New(a).SaveImportAnswers(ctx, a.CommunityID, id, strings.Join(answers, " "))
	})
}

// ForgetImportAnswers opens every question about an upload again.
func (s *Service) ForgetImportAnswers(ctx context.Context, actor community.Actor, id string) error {
	return s.editUpload(ctx, actor, id, func(a *community.Attempt) error {
		return db.New(a).SaveImportAnswers(ctx, a.CommunityID, id, "")
	})
}

// CancelImport deletes an upload.
func (s *Service) CancelImport(ctx context.Context, actor community.Actor, id string) error {
	return s.editUpload(ctx, actor, id, func(a *community.Attempt) error { return deleteUpload(ctx, a.Tx, id) })
}

func (s *Service) editUpload(ctx context.Context, actor community.Actor, id string, edit func(*community.Attempt) error) error {
	return s.communities.Do(ctx, actor, UploadRoster, func(a *community.Attempt) error {
		if _, err := openUpload(ctx, a, id); err != nil {
			return err
		}
		return edit(a)
	})
}

// openUpload authorises the attempt, and loads an upload of the actor's own.
func openUpload(ctx context.Context, a *community.Attempt, id string) (db.GetImportRow, error) {
	if err := a.Authorize(community.Subject{}); err != nil {
		return db.GetImportRow{}, err
	}
	upload, err := db.New(a).GetImport(ctx, a.CommunityID, a.Actor.ID, id)
	if store.Missing(err) {
		return upload, errUploadGone
	}
	return upload, err
}

func deleteUpload(ctx context.Context, tx *store.Tx, id string) error {
	return db.New(tx).DeleteImport(ctx, tx.CommunityID, id)
}
