# What is true of Apache AGE, by version. docs/adding-an-engine.md describes the keys.
format: 2
backend: age
default_version: 1.8.0
statement_seconds: 2
artifact_description: age.so
helper_frames: ^(list_nth|err(start|finish|msg)|ExceptionalCondition)

run_with:
  - name: PREPARE
    advice: Run each query as a prepared statement, as the drivers do.
  - name: shared_preload_libraries
    advice: Set shared_preload_libraries = 'age'.
  - name: autovacuum = off
    advice: Set autovacuum = off, so that a new table has no statistics.
  - name: jit = off
    advice: Set jit = off.
  - name: AddressSanitizer
    advice: Start PostgreSQL with GCC's libasan.so in LD_PRELOAD.

dialect:
  - features:
      exists-function: true
      regex-match: true
      match-parameter-map: true
      foreach: ask
      call-subquery: ask
      call-procedure: ask
      pattern-comprehension: ask
      multiple-labels: ask
      type-alternatives: ask
      label-predicate: ask
      set-label: ask
      remove-label: ask
      list-comprehension: ask
      quantifier: ask
      reduce: ask
      map-projection: ask
      merge-action: ask
      pattern-predicate: ask
    traits:
      with-after-optional-match: true
      where-sees-only-projection: true
      union-needs-return: true
      only-patterns-bind-entities: true
      deleted-stays-readable: true
      float-division-by-zero-fails: true
      set-takes-plain-maps: true
      distinct-sorts-by-columns: true
      no-subqueries-in-reduce: true
    switches:
      # The manual, "Comparability, Equality, Orderability and Equivalence".
      comparison-follows-order: true
      # regress/expected/expr.out: sqrt(-1), acos(1.1) and log(0).
      undefined-results-are-null: true
      # The manual, "Operators": "Regular expressions".
      regex-searches: true
      # The manual, "The AGE Cypher Query Format".
      columns-have-no-names: true
      # The manual, "UNWIND": "UNWIND with NULL".
      unwind-keeps-null: true
      # The manual, "Aggregation Functions": sum.
      empty-sum-is-null: true
      # regress/expected/expr.out: labels(u).
      missing-label-is-empty: true
    without_functions:
      - toInteger(BOOLEAN) -> INTEGER
    add_functions:
      - isEmpty toIntegerList toFloatList toStringList toBooleanList
      - label(NODE) -> STRING
      - label(RELATIONSHIP) -> STRING
      - start_id end_id(RELATIONSHIP) -> INTEGER
    swept_functions:
      - ceil floor round(INTEGER) -> FLOAT
      - round(modest FLOAT, INTEGER in [0, 1, -1, 3]) -> FLOAT
    operators:
      - (modest FLOAT) => [$a::int, $a::float, $a::numeric]
      - (modest INTEGER) => [$a::int, $a::float, $a::numeric, $a::bool]
      - (STRING in ['12', '-3', '0']) => [$a::int, $a::float, $a::numeric]
      - (BOOLEAN) => $a::int
      - >-
        (modest FLOAT, modest INTEGER) =>
        [$a::numeric + $b, $a::numeric * $b, $a::numeric < $b, abs($a::numeric)]
      - (not-null MAP, not-null MAP) => [$a @> $b, $a <@ $b]
      - (not-null LIST<INTEGER>, not-null LIST<INTEGER>) => [$a @> $b, $a <@ $b]
      - (not-null MAP, STRING in ['a', 'b', 'z']) => $a ? $b
      - (not-null MAP, LIST<STRING> in [['a'], ['a', 'z'], ['b', 'a'], []]) => [$a ?| $b, $a ?& $b]
      - (not-null MAP, not-null MAP) => $a + $b
      - () => [exists(n.s), exists(n.z)]
      - >-
        (not-null MAP, STRING in ['a', 'b', 'z']) => [($a) -> $b, $a #> [$b], $a #> [$b, 'c']]
      - (not-null LIST<INTEGER>, small INTEGER) => ($a) -> $b
    repeatable_ids: true
    # PostgreSQL's planner settings that change the plan of a pattern.
    execution_options:
      - enable_hashjoin=off
      - enable_nestloop=off
      - enable_seqscan=off
      - enable_hashagg=off
      - enable_sort=off
    settings:
      # It chooses how a pattern's properties are compared.
      age.enable_containment: [':native SET age.enable_containment = off']
    outlines:
      # What only AGE takes for Cypher: both kinds of union at once, and a function as a procedure.
      - steps:
          - &unions >-
              :native SELECT * FROM cypher(:'graph', $$ RETURN @twin AS x UNION{?; ALL?}
              RETURN {?@twin;1.0;1::numeric?} AS x UNION{?; ALL?} RETURN @twin AS x{?; UNION ALL
              MATCH (a:A) RETURN a.n AS x?} $$) AS (x agtype)
          - *unions
          - *unions
          - *unions
          - *unions
          - *unions
          - &call >-
              :native SELECT * FROM cypher(:'graph', $$ {?;MATCH (a:A) ?}CALL sqrt({?4;9?})
              YIELD sqrt WHERE sqrt @is 2 {?;MATCH (b:B) WHERE b.n @is sqrt ?}RETURN sqrt $$)
              AS (x agtype)
          - *call
          - *call
          - *call
      # Its properties may be maps, at any depth.
      - steps:
          - &maps >-
              :native SELECT * FROM cypher(:'graph', $$ MATCH {?(a:A);()-[a:R]->()?}
              SET {?a.m =;a +=;a +=?} {{?m;o?}: {?{};{j: @ints};[{j: [[1], {}]}];1.5::numeric?}}
              RETURN a.m, a.o $$) AS (x agtype, y agtype)
          - *maps
          - *maps
          - *maps
          - &nested >-
              :native SELECT * FROM cypher(:'graph', $$ MATCH (a {?;=?}{m: {?{};{j: [1]};[{}]?}})
              RETURN a.k $$) AS (x agtype)
          - *nested
    ask:
      features: true
      # Not the volatile ones, which may write.
      functions: >-
        :native SELECT to_json(substr(proname, 5)) FROM pg_proc
        WHERE pronamespace = 'ag_catalog'::regnamespace AND starts_with(proname, 'age_')
        AND provolatile <> 'v'
      # Those that are on or off, with the statement that changes each.
      settings: >-
        :native SELECT to_json(name),
        to_json(':native SET ' || name || ' = ' || (NOT boot_val::bool)::text) FROM pg_settings
        WHERE starts_with(name, 'age.') AND vartype = 'bool' AND context = 'user'
      left_out:
        # Dinkel writes these in SQL, for histories. They are not AGE's Cypher.
        - create-index typed-index relationship-index composite-index
        - create-constraint relationship-constraint
        - rand timestamp exists # chance, the clock, and a feature
        # What AGE calls for itself, and what administers it.
        - agtype_float8_accum agtype_larger_aggtransfn agtype_smaller_aggtransfn agtype_sum
        - collect_aggfinalfn collect_aggtransfn float8_stddev_pop_aggfinalfn eq_tilde unnest
        - float8_stddev_samp_aggfinalfn percentile_aggtransfn percentile_cont_aggfinalfn
        - percentile_disc_aggfinalfn reduce_transfn vle build_vle_match_edge materialize_vle_edges
        - materialize_vle_path match_vle_edge_to_id_qual match_vle_terminal_edge match_two_vle_edges
        - create_barbell_graph delete_global_graphs invalidate_graph_cache graph_stats vertex_stats
        - is_valid_label_name prepare_cypher prepare_pg_upgrade finish_pg_upgrade pg_upgrade_status
        - revert_pg_upgrade_changes
        - concatenation # its || makes a list of two strings
    history:
      steps: [begin, commit, rollback, session, overlap, checkpoint, reopen, kill]
      constraints: true
      indexes:
        - create: CREATE INDEX $n FOR (n:$L) ON (n.$p)

  - since: 1.8
    ask: {left_out: shortest_path all_shortest_paths} # an outline has these
    outlines:
      - steps:
          - &shortest >-
              MATCH (a@label), (b@label) WITH a, b, {?shortest_path;all_shortest_paths?}(a, b{?;,
              {?'R';['R', 'S'];'Z';null?}{?;, {?'out';'in';'any'?}?}?}) AS p
              RETURN a.k, b.k, length(p)
          - *shortest
          - *shortest
          - *shortest
          - MATCH (a:A) OPTIONAL MATCH (a)-[:S]->(b) RETURN a.k, all_shortest_paths(a, b)
    features:
      exists-subquery: true
      count-subquery: true
      list-comprehension: true
      quantifier: true
      reduce: true
      map-projection: true
      merge-action: true
      pattern-predicate: true

# A code is the SQLSTATE, with " core" if PostgreSQL raised it. XX000 from there matches no rule.
error_rules:
  - name: malformed-path
    meaning: internal
    code: '22023'
    message: ^a path is of the form|^paths (consist of|require at least)
    reason: AGE builds paths itself, so a malformed one is its own fault.
  - name: hidden-name
    meaning: internal
    code: 42703|42712|0A000
    message: _age_default_
    reason: The name is one that AGE made up, not one in the query.
  - name: ambiguous-grammar
    meaning: internal
    code: '42601'
    message: ^syntax is ambiguous
    reason: The grammar accepts the text in two ways, which is a fault of the grammar.
  - name: sql-value
    meaning: internal
    code: 42804( core)?|42883 core
    message:
      - types ([\w ]+ and agtype|agtype and [\w ]+) cannot be matched
      - agtype_array_to_agtype
    reason: Every Cypher value is an agtype, so a value of an SQL type has leaked from AGE's own
      plan.
  - name: own-key
    meaning: internal
    code: 23505 core
    message: unique (constraint|index) .((pg|ag)_\w+|.*_pkey).$
    reason: AGE chooses the ids and the catalog's rows itself.
  - name: native-sql
    meaning: value
    code: \w+ native
    reason: The script wrote this SQL itself, and PostgreSQL does not class the error as internal.

  # Values
  - name: division-by-zero
    meaning: value
    code: 22012( core)?|22P01 core
    reason: Division by zero; `%` and the smallest integer over -1 trap in the processor.
  - name: float-range
    meaning: unsupported
    code: 22003( core)?
    message: ^value out of range|^input is out of range
    reason: By the manual's "Data Types", a float that is too large or too small is an error.
  - name: out-of-range
    meaning: value
    code: 22003( core)?
    reason: A number is outside the range of its use.
  - name: bad-regex
    meaning: value
    code: 2201B core
    reason: '`=~` and split() take a regular expression.'
  - name: bad-paging
    meaning: value
    code: 2201[WX] core
    reason: SKIP and LIMIT must not be negative.
  - name: bad-math-argument
    meaning: unsupported
    code: 2201[EF] core
    reason: As in PostgreSQL, a power or logarithm that is not defined is an error and not NaN.
  - name: bad-argument
    meaning: value
    code: '22023'
    message:
      - ^(left|right|substring)\(\) .*(negative values|cannot be null|out of INT range)
      - '^range\(\): .*(cannot be (zero|NULL)|can be NULL)'
      - ^round\(\) invalid NULL precision
      - ^percentile value
      - ^cannot cast to float8, integer value out of range
    reason: The function is not defined for this value.
  - name: unparsable-number
    meaning: value
    code: 22P02 core
    message: ^invalid input syntax for type (double precision|numeric|bigint|integer)
    reason: A string is cast that holds no number.
  - name: zero-character
    meaning: unsupported
    code: 22025|22P05
    message: ^(unsupported|invalid) Unicode
    reason: PostgreSQL's text cannot hold U+0000 or half a surrogate pair.
  - name: vertex-has-edges
    meaning: value
    code: XX000
    message: ^Cannot delete a vertex that has edge
    reason: DELETE without DETACH needs a vertex with no edges.
  - name: deleted-vertex
    meaning: value
    code: '55000'
    message: ^vertex assigned to variable .* was deleted
    cause: deletion
    reason: An edge cannot end at a deleted vertex.
  - name: null-endpoint
    meaning: value
    code: 0A000|22004|22023|55000
    message: ^Existing variable .* cannot be NULL in MERGE|^agtype must resolve to a vertex
    reason: An edge cannot end at null.
  - name: not-unique
    meaning: value
    code: 23505 core
    message: 'unique (constraint|index) '
    reason: The script asked for a uniqueness constraint on a property.
  - name: index-name-taken
    meaning: value
    code: 42P07 core
    cause: schema-statement
    reason: The script names two indexes alike.
  - name: lock-conflict
    meaning: unsupported
    code: 40(001|P01)( core)?
    cause: other-session
    reason: PostgreSQL ends one transaction of a deadlock, or one that it cannot serialise.
  - name: transaction-mode
    meaning: unsupported
    code: 2500[16]( core| native)?
    message: in a read-only transaction|cannot run inside a transaction block
    reason: The statement does not fit the transaction that the script began.
  - name: too-large
    meaning: unsupported
    code: 54000( core)?|54011 core|54023( core)?
    reason: PostgreSQL limits sizes, and counts of columns and arguments. A stack that is too deep
      (54001) is not among these, since endless recursion ends the same way.
  - name: label-name
    meaning: unsupported
    code: 3F000|22023|42602
    message: ^label name is invalid|^label name length
    reason: A label is a table, so its name must be an identifier.
  - name: label-kind
    meaning: unsupported
    code: 0A000|22023|3F000
    message:
      - ^label .* is for (edges|vertices), not
      - ^Expecting (edge|vertex) label
      - already exists as
    reason: Vertices and edges share one namespace of labels.

  # What AGE says that it lacks
  - name: unknown-option
    meaning: unsupported
    code: option
    reason: AGE has no CYPHER prefix.
  - name: unknown-setting
    meaning: unsupported
    code: (42704|22023) core
    message: parameter "
    reason: This PostgreSQL has no such setting, or no such value for it.
  - name: unknown-type
    meaning: unsupported
    code: 42704 core
    message: '^type ".*" does not exist'
    reason: A cast names a type of an extension that this server lacks, such as pgvector's.
  - name: rescan
    meaning: unsupported
    code: 0A000
    message: clause cannot be rescanned
    reason: AGE refuses plans that run a write twice.
  - name: reduce-body
    meaning: unsupported
    code: 0A000
    message: a reduce\(\) expression
    reason: The body of reduce() takes no subquery or aggregate.
  - name: update-form
    meaning: unsupported
    code: 0A000
    message:
      - ^(SET|REMOVE) clause (does|expects a (property|variable) name|must be in the format)
      - ^properties in a CREATE clause as a parameter
    reason: SET and REMOVE take only `variable.key`, and CREATE only a literal map.
  - name: delete-expression
    meaning: unsupported
    code: XX000
    message: ^unexpected Node for cypher_clause
    reason: DELETE takes only variables, and this is how AGE says so.
  - name: several-labels
    meaning: scope
    code: 0A000|42601|22023
    message: ^multiple labels for variable
    reason: An entity has one label.
  - name: no-procedures
    meaning: unsupported
    code: 3F000 core
    message: ^schema .(db|dbms|apoc). does not exist
    reason: AGE has none of Neo4j's procedures.

  # Types, nearly all found at run time
  - name: argument-type
    meaning: type
    code: '22023'
    message:
      - ^\w+\(\):? .*(unsupported argument|only supports (scalar|string)|argument must)
      - ^\w+ (unsupported argument|only supports scalar)
      - ^arguments? must resolve to a
      - '^(\w+: )?[\w ]+ (argument|type) must be (a|an|one of) '
    reason: A function got a value of another type.
  - name: operand-type
    meaning: type
    code: '22023'
    message:
      - ^Invalid input parameter types? for agtype_
      - ^invalid (left|right) operand for agtype
      - ^invalid agtype value for right operand
      - ^expected agtype integer, not agtype
      - ^object of IN must be a list
      - ^must be scalar value, not array or object
      - ^must be object or array, not a scalar value
      - ^agtype string values expected
      - ^agtype input scalars must be of same type
    reason: An operator got a value of another type.
  - name: cast
    meaning: type
    code: 22023|42846( core)?
    message: ^cannot cast |^typecast |^invalid agtype string to
    reason: A value is used as one of another type.
  - name: access-type
    meaning: type
    code: 22023|XX000
    message:
      - ^array (index|slices) must resolve to an integer
      - ^slice must access a list
      - is not a valid key type
      - ^key must resolve to a scalar
      - ^scalar object must be a vertex or
      - ^container must be an array or object
      - ^cannot extract (elements|properties) from an
    reason: A key, an index or what it is applied to has another type.
  - name: open-slice
    meaning: type
    message: ^slice start and/or end is required
    reason: A slice needs a bound; one that is null gives null.
  - name: update-type
    meaning: type
    code: 0A000|22023
    message:
      - clause can only (update|delete) vert
      - ^SET clause expects a map
      - ^a map is expected
    reason: Only entities are updated, and only from maps.
  - name: sql-type
    meaning: type
    code: 42804( core)?|42883 core|42725 core
    message:
      - cannot be matched
      - must be type
      - ^operator (does not exist|is not unique)
      - ^function .* (does not exist|is not unique)
    reason: PostgreSQL found no common type, operator or overload.
  - name: paging-type
    meaning: type
    code: 22P02
    message: ^invalid input syntax for type agtype
    reason: A string literal is read as agtype where SKIP or LIMIT wants a number.

  # Names and aggregates
  - name: undefined-variable
    meaning: scope
    code: 42703|42P10|0A000
    message:
      - ^could not find rte for
      - ^undefined reference to variable
      - ^variable .* does not exist
    reason: The variable is not in scope.
  - name: redeclared-variable
    meaning: scope
    code: 42712|42702( core)?|0A000|42601|22023
    message:
      - ^variable .* (already exists|is for an? )
      - ^duplicate (edge )?variable
      - is ambiguous
      - ^previously declared
      - ^a duplicate edge variable
      - ^a path variable .* is not allowed
    reason: The variable is already bound, or bound to something else.
  - name: missing-parameter
    meaning: scope
    code: 42P02
    reason: The statement has no such parameter.
  - name: misplaced-aggregate
    meaning: scope
    code: 42803( core)?
    reason: An aggregate is nested, misplaced or mixed with ungrouped values.
  - name: unwound-aggregate
    meaning: scope
    message: ^Invalid use of aggregation in this context
    reason: UNWIND takes no aggregate.
  - name: paging-scope
    meaning: scope
    code: 42P10( core)?
    message: must not contain variables|must appear in select list
    reason: SKIP and LIMIT see no variables, and ORDER BY after DISTINCT only the projected ones.
  - name: columns
    meaning: scope
    code: '42601'
    message:
      - ^RETURN \* without a pattern
      - ^each UNION query must have
      - ^expression item must be aliased
    reason: A projection has no columns, unnamed ones, or others than the branch before.
  - name: empty-star
    meaning: scope
    code: '42804'
    message: ^return row and column definition list do not match
    reason: RETURN * finds no variable, and SQL has no empty list of columns.

  # Syntax
  - name: unknown-function
    meaning: syntax
    code: 42883|22023
    message:
      - ^function .* (does not exist|requires \d+ arguments)
      - invalid number of (arguments|input)
      - (only supports|requires only) one argument
    reason: No function has this name and this many arguments.
  - name: write-pattern
    meaning: syntax
    code: 0A000
    message:
      - ^only directed relationships
      - ^relationships must be specify a label
      - ^edges declared in a MERGE clause must
      - ^edge direction must be specified
      - cannot be the first clause
    reason: A new edge needs one type and a direction, and an update needs something to update.
  - name: syntax
    meaning: syntax
    code: 42601|22025
    reason: AGE's grammar rejects the text.
  - name: new-function
    meaning: unsupported
    code: 22...|0A000( core)?
    cause: new-function
    reason: A function that no table has may refuse an argument in words that no rule has.
