// Package link keeps revocable links: addresses that need no sign-in, and allow only what they were made for.
// It stores the hash of each token, so a link can be shown only as it is made.
package link

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site/link/db"
	"muster/internal/platform/store"
)

// ErrDead refuses a link that was revoked, replaced or mistyped, without saying which.
var ErrDead = refusal.New(refusal.NotFound, "site.link.dead")

// Kind names what a link allows, such as "frontiers.player". A subject has at most one link of each kind.
type Kind string

// Link is what a token stands for.
type Link struct {
	CommunityID, SubjectID string
}

// Topic is published when one of a community's links is made or revoked.
func Topic(communityID string) string { return "links/" + communityID }

// Issue makes a subject's link, in place of any that it had, and returns the token.
func (k Kind) Issue(ctx context.Context, tx *store.Tx, subjectID string) (string, error) {
	token := rand.Text()
	tx.Publish(Topic(tx.CommunityID))
	return token, db.New(tx).SaveLink(ctx, db.SaveLinkParams{
		Hash: Hash(token), CommunityID: tx.CommunityID, Kind: string(k), SubjectID: subjectID, IssuedAt: tx.Now.UnixMilli(),
	})
}

// Revoke ends a subject's link, if it has one. Pages that are open on it lose it at once.
func (k Kind) Revoke(ctx context.Context, tx *store.Tx, subjectID string) error {
	tx.Publish(Topic(tx.CommunityID))
	return db.New(tx).DeleteLink(ctx, tx.CommunityID, string(k), subjectID)
}

// Issued says when each of the community's links was made, by subject.
func (k Kind) Issued(ctx context.Context, tx *store.Tx) (map[string]time.Time, error) {
	rows, err := db.New(tx).ListLinks(ctx, tx.CommunityID, string(k))
	issued := make(map[string]time.Time, len(rows))
	for _, row := range rows {
		issued[row.SubjectID] = clock.FromMillis(row.IssuedAt)
	}
	return issued, err
}

// Open looks a token up, or returns [ErrDead]. The caller checks that the subject still exists.
func (k Kind) Open(ctx context.Context, s *store.Store, token string) (Link, error) {
	row, err := store.Get(ctx, s, func(tx *store.Tx) (db.GetLinkRow, error) {
		return db.New(tx).GetLink(ctx, Hash(token), string(k))
	})
	if store.Missing(err) {
		return Link{}, ErrDead
	}
	return Link(row), err
}

// Hash is what is stored of a token. It needs no salt or stretching: a token is 128 random bits.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Forget ends every link, of any kind, whose subject is an account that is being erased.
func Forget(ctx context.Context, tx *store.Tx, userID string) error {
	tx.Publish(Topic(tx.CommunityID))
	return db.New(tx).DeleteLinksOf(ctx, tx.CommunityID, userID)
}
