# One package of queries for each owner. The generated code runs on both databases.
version: "2"
sql:
  - &owner
    engine: postgresql
    schema: internal/platform/store/migrations
    queries: internal/platform/community/db
    gen:
      go: &go
        package: db
        out: internal/platform/community/db
        omit_unused_structs: true
        omit_sqlc_version: true
        query_parameter_limit: 3
  - { <<: *owner, queries: internal/platform/jobs/db, gen: { go: { <<: *go, out: internal/platform/jobs/db } } }
  - { <<: *owner, queries: internal/platform/outbox/db, gen: { go: { <<: *go, out: internal/platform/outbox/db } } }
  - { <<: *owner, queries: internal/games/castlist/db, gen: { go: { <<: *go, out: internal/games/castlist/db } } }
  - { <<: *owner, queries: internal/platform/privacy/db, gen: { go: { <<: *go, out: internal/platform/privacy/db } } }
  - { <<: *owner, queries: internal/platform/players/db, gen: { go: { <<: *go, out: internal/platform/players/db } } }
  - { <<: *owner, queries: internal/games/frontiers/db, gen: { go: { <<: *go, out: internal/games/frontiers/db } } }
  - { <<: *owner, queries: internal/games/knight/db, gen: { go: { <<: *go, out: internal/games/knight/db } } }
  - { <<: *owner, queries: internal/platform/site/db, gen: { go: { <<: *go, out: internal/platform/site/db } } }
  - { <<: *owner, queries: internal/platform/site/link/db, gen: { go: { <<: *go, out: internal/platform/site/link/db } } }
  - { <<: *owner, queries: internal/platform/lease/db, gen: { go: { <<: *go, out: internal/platform/lease/db } } }
  - { <<: *owner, queries: internal/platform/discord/router/db, gen: { go: { <<: *go, out: internal/platform/discord/router/db } } }
