version: "2"
sql:
  - engine: postgresql
    schema: migrations
    queries: query
    gen:
      go:
        package: query
        out: query
        sql_package: pgx/v5
        emit_empty_slices: true
        emit_pointers_for_null_types: true
        omit_unused_structs: true
        query_parameter_limit: 3
        overrides:
          - { db_type: pg_catalog.int4, go_type: int }
          - { db_type: pg_catalog.int4, nullable: true, go_type: { type: int, pointer: true } }
          - { db_type: timestamptz, go_type: time.Time }
          - { db_type: timestamptz, nullable: true, go_type: { import: time, type: Time, pointer: true } }
          - { db_type: date, go_type: time.Time }
          - { db_type: date, nullable: true, go_type: { import: time, type: Time, pointer: true } }
