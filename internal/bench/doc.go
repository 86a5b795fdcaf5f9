// Package bench times Muster through Discord, its pages and the command line. The benchmarks
// take minutes and need Linux, so they are behind a build tag. Run them with scripts/bench.
//
// docs/performance.md has the figures.
package bench
