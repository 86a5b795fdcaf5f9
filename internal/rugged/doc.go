// Package rugged tests the real binary, in real time, against the practice Discord: killed,
// frozen, cut off and run several at once. The tests are slow and need Linux, so they are behind a build tag:
//
//	go test -tags rugged ./internal/rugged
//
// docs/guarantees.md says what they prove.
package rugged
