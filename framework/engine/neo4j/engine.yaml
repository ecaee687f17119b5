# What is true of Neo4j, by version. docs/adding-an-engine.md describes the keys.
format: 2
backend: neo4j
default_version: 2026.10.2
statement_seconds: 10
restart_is_slow: true
gate_cases: 30 # one outline of each kind, since planning is slow
artifact_description: >-
  neo4j-VERSION.jar with its dependencies, in an archive, a lib folder or target folders
helper_frames: ^(java|jdk|sun|scala)\.|Preconditions\.|Exception\$?\.\w+$

run_with:
  - name: java -ea
    advice: Add server.jvm.additional=-ea to neo4j.conf.
    symptom: AssertionError
  - name: CYPHER 5
    advice: 'Run it as Cypher 5: since 2026.02 the shipped neo4j.conf chooses Cypher 25.'

dialect:
  - features:
      hint: true
      create-index: true
      typed-index: true
      create-constraint: true
      shortest-path: true
      all-shortest-paths: true
      shortest-path-value: true
      regex-match: true
      create-parameter-map: true
      exists-function: true
      load-csv: true
      temporal: true
      spatial: true
    traits: {no-subqueries-in-merge: true}
    add_functions:
      - haversin isEmpty toIntegerOrNull toFloatOrNull toStringOrNull toBooleanOrNull toIntegerList
        toFloatList toStringList toBooleanList date time localtime localdatetime datetime duration
        duration.between duration.inDays point point.distance point.withinBBox
    procedures:
      db.labels: {label: STRING}
      db.relationshipTypes: {relationshipType: STRING}
      db.ping: {success: BOOLEAN}
    determined_procedures: db.labels db.relationshipTypes db.ping
    # Community Edition's other runtime; slotted is the default.
    execution_options: [runtime=legacy]
    operators:
      - >-
        (DATE) => [$a.year, $a.quarter, $a.month, $a.week, $a.weekYear, $a.day, $a.dayOfQuarter,
        $a.ordinalDay, $a.dayOfWeek]
      - >-
        (ZONED DATETIME) => [$a.hour, $a.minute, $a.second, $a.millisecond, $a.microsecond,
        $a.nanosecond, $a.timezone, $a.offset, $a.offsetMinutes, $a.offsetSeconds, $a.epochMillis,
        $a.epochSeconds]
      - >-
        (DURATION) => [$a.years, $a.quarters, $a.months, $a.weeks, $a.days, $a.hours, $a.minutes,
        $a.seconds, $a.milliseconds, $a.quartersOfYear, $a.monthsOfYear, $a.monthsOfQuarter,
        $a.daysOfWeek, $a.minutesOfHour, $a.secondsOfMinute, $a.millisecondsOfSecond,
        $a.microsecondsOfSecond, $a.nanosecondsOfSecond]
      - (POINT) => [$a.latitude, $a.longitude, $a.x, $a.y, $a.crs, $a.srid]
      - (DURATION, positive INTEGER) => [$a * $b, $a / $b]
    slow_planner: true
    ask:
      features: true
      functions: >-
        SHOW BUILT IN FUNCTIONS YIELD name, argumentDescription
        RETURN name, [argument IN argumentDescription | argument.type]
      procedures: >-
        SHOW PROCEDURES YIELD name, mode, admin
        WHERE mode = 'READ' AND NOT admin AND name STARTS WITH 'db.' RETURN name
      left_out:
        # They depend on the clock, on chance, on the store or on a file.
        - date.realtime date.statement date.transaction time.realtime time.statement
        - time.transaction datetime.realtime datetime.statement datetime.transaction
        - localtime.realtime localtime.statement localtime.transaction localdatetime.realtime
        - localdatetime.statement localdatetime.transaction timestamp rand randomUUID
        - elementId file linenumber db.nameFromElementId
        - graph.byElementId graph.byName graph.names graph.propertiesByName
        # These are features.
        - all any none single exists reduce shortestPath allShortestPaths
        # Procedures that wait, depend on the store's past, or need an index.
        - db.awaitIndex db.awaitIndexes db.resampleIndex db.resampleOutdatedIndexes db.info
        - db.propertyKeys db.schema.nodeTypeProperties db.schema.relTypeProperties
        - db.schema.visualization db.index.fulltext.awaitEventuallyConsistentIndexRefresh
        - db.index.fulltext.listAvailableAnalyzers db.index.fulltext.queryNodes
        - db.index.fulltext.queryRelationships db.index.vector.queryNodes
        - db.index.vector.queryRelationships
    history:
      steps: [session, overlap, reopen, kill]
      restart_is_slow: true
      constraints: true
      drop_constraint: DROP CONSTRAINT $n
      indexes:
        - {create: 'CREATE INDEX $n FOR (n:$L) ON (n.$p)', drop: DROP INDEX $n}
        - {create: 'CREATE TEXT INDEX $n FOR (n:$L) ON (n.$p)', drop: DROP INDEX $n}

  # What each release added, by the "Additions, deprecations, removals" page of the Cypher manual.
  - {since: 5.0, features: {label-expression: true, inline-where: true}, add_functions: isNaN}
  - {since: 5.3, features: {exists-subquery: true, count-subquery: true}}
  - {since: 5.6, features: {collect-subquery: true}}
  - {since: 5.9, features: {quantified-path: true}}
  - {since: '5.10', features: {type-predicate: true}}
  - {since: 5.14, add_functions: valueType char_length nullIf}
  - {since: 5.18, features: {insert: true}, add_functions: normalize}
  - {since: 5.19, features: {finish: true, concatenation: true}}
  - {since: 5.21, features: {path-selector: true}, add_functions: btrim lower upper}
  - {since: 5.23, features: {scoped-call: true}}
  - {since: 5.24, features: {optional-call: true, standalone-paging: true, dynamic-property: true}}
  - since: 5.26
    features: {dynamic-label: true}
    outlines:
      # A search of several words, and then a MATCH from what it finds.
      - steps:
          - MATCH (a:A) SET a.s = ['red fox', 'red old hen', 'fox'][a.k % 3]
          - CREATE FULLTEXT INDEX words FOR (e:A) ON EACH [e.s]
          - CALL db.awaitIndexes()
          - &search >-
              CALL db.index.fulltext.queryNodes('words', {?'red fox';'old fox';'hen fox red'?})
              YIELD node {?;OPTIONAL ?}MATCH (node)@hop_r(b@labels) RETURN node.k, r.k
          - *search
          - MATCH (a:A) WHERE @fact_a {?SET a.s = 'old fox';REMOVE a:A;DETACH DELETE a?}
          - *search
      # Its own syntax and plans, in few statements, since each costs a plan.
      - steps:
          - >-
            MATCH (a)-[r]->() RETURN r.k, [r:R, r:R|S, r:!S, r:%], [a:A&B, a:A|B, a:!A, a:%, a:!%],
            [e IN [r, null] | e:R], [e IN [a, null] | e:A]
          - >-
            MATCH p = (a:A)-[r]->() CALL { WITH p RETURN length(p) AS j } CALL (p) { WITH p AS q
            RETURN nodes(q)[1] AS b } RETURN r.k, j, b.k, COUNT { UNWIND nodes(p) AS e RETURN e }
          - &labels >-
              {?;CYPHER runtime=legacy ?}MATCH (a{?:A|B;:A&B;:A&!B;:!A;:$('A')?})
              -[r{?:!R;:R|S;:%;:$('R')?} WHERE r.k <> @digit]-(b WHERE b.n IS NOT NULL) RETURN r.k, a.k
          - *labels
          - *labels
          - &repeats >-
              {?;CYPHER runtime=legacy ?}MATCH p = (a:A){?;-[q]-()?} ((c)-[r]{?->;-?}(d){?;-[]-()?}
              {?;WHERE c.k <> d.k?}){{?1,2;0,2;2?}} (b){?;-[:R]->();-[:S]-{1,2}()?}
              RETURN p, [e IN c | e.k], [e IN r | e.k]
          - *repeats
          - *repeats
          - MATCH p = (a:A)-[q:R]->() ((c)-[r]-(d)){1,2} ()-[:R|S]-{1,2}(b) RETURN p, size(r)
          - &shortest >-
              MATCH p = {?ALL SHORTEST;SHORTEST 2 GROUPS?} (a:A {k: 0}){?-[r]-+;
              ((c)-[r]-(d) WHERE r.k <> 1)+?}(b{?;:B;:B {k: 1}?}) RETURN p, b.k
          - *shortest
          - MATCH (a)-[:R]-(b)-[:R]-(c) WHERE {?;NOT ?}(a)-[:R]-(c) RETURN a.k, c.k
          - MATCH (a:A)-[*{?1..3;2..3?}]-(b) RETURN {?DISTINCT a.k, b.k;a.k, count(DISTINCT b)?}
          - >-
            MATCH (a) WITH a ORDER BY a.t WITH a.t AS t, a.n AS n, count(*) AS c ORDER BY t, n LIMIT 4
            WITH DISTINCT t, n + c AS j RETURN t, percentileDisc(j, 0.5), percentileCont(j, 0.25)
          - >-
            MATCH (a) WHERE a.n IN [0, 1, 2] AND (a.n IN [1, 2, 3] OR a.n IN [0]) OR (a)-[:S]->()
            OR NOT (a)--(:B) RETURN a.k, [a.l IS :: LIST<INTEGER NOT NULL>, a.f IS :: INTEGER | STRING]
          - >-
            MATCH (a) RETURN a.k, CASE a.n WHEN < 1, = 3 THEN 'a' WHEN IS NULL THEN 'b' END,
            a.s IS NORMALIZED
          - &expressions >-
              {?;CYPHER runtime=legacy ?}MATCH (a:A)-[r:R]->(b) WITH [a, r][{?0;1?}] AS e, b, r.k AS x
              ORDER BY x LIMIT 1 SET e.n = @digit, e.s = @text, e['z'] = x, b:$('C')
              {?;REMOVE e['s'], b:$(['C', 'B']);SET e += {z: null, f: 0.5}?} RETURN e, labels(b)
          - *expressions
          - >-
            CYPHER runtime=legacy MATCH (a:A {k: 0})-[r:R {k: 0}]->(b) SET a.n = 1, a.s = 'b'
            SET r.n = 2, r.s = null SET (CASE WHEN a.n = 1 THEN b END).n = 3,
            (CASE WHEN a.n = 1 THEN b END).f = 0.5 RETURN a, r, b
          - >-
            UNWIND [1, 0, 2] AS j CALL (j) { CREATE (a:C {n: 2 / j}) RETURN a.n AS n } IN TRANSACTIONS
            OF {?1;2?} ROWS ON ERROR {?CONTINUE;BREAK?} REPORT STATUS AS s
            RETURN j, n, s.started, s.committed
    history:
      steps: [begin, commit, rollback, session, overlap, reopen, kill]
      search_indexes:
        - kind: full-text
          create: CREATE FULLTEXT INDEX $n FOR (n:$L) ON EACH [n.$p]
          drop: DROP INDEX $n
          procedure: db.index.fulltext.queryNodes
          call: CALL db.index.fulltext.queryNodes('$n', $v) YIELD node
        - kind: vector
          create: >-
            CREATE VECTOR INDEX $n FOR (n:$L) ON (n.$p) OPTIONS {indexConfig:
            {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean'}}
          drop: DROP INDEX $n
          procedure: db.index.vector.queryNodes
          call: CALL db.index.vector.queryNodes('$n', 3, $v) YIELD node
          value: $v
  - since: 2025.06
    opt_in:
      option: 25
      features: [let, filter, next, when, braces, match-mode]
      lifted_traits: [with-after-write]
    # 2026.10.2 describes toString() in Cypher 25 as converting any value.
    switches: {any-value-may-have-text: true}
  - {since: 2025.08, opt_in: {features: [all-reduce]}}
  - {since: 2026.03, opt_in: {features: [path-mode]}}

  # The rest of the catalogue.
  - swept_functions:
      - date.truncate(STRING in ['year', 'month', 'week', 'day', 'century'], LOCAL DATETIME) -> DATE
      - localdatetime.truncate(STRING in ['year', 'month', 'week', 'day', 'century'],
        LOCAL DATETIME) -> LOCAL DATETIME
      - >-
        datetime.truncate(STRING in ['day', 'hour', 'minute', 'millisecond'], ZONED DATETIME)
        -> ZONED DATETIME
      - >-
        localtime.truncate(STRING in ['day', 'hour', 'minute', 'millisecond'], LOCAL TIME)
        -> LOCAL TIME
      - time.truncate(STRING in ['day', 'hour', 'minute', 'millisecond'], ZONED TIME) -> ZONED TIME
      - >-
        datetime.fromepoch(INTEGER in [0, 7, 86400, 999999999], INTEGER in [0, 7, 86400, 999999999])
        -> ZONED DATETIME
      - datetime.fromepochmillis(INTEGER in [0, 7, 86400, 999999999]) -> ZONED DATETIME
      - duration.inMonths duration.inSeconds(DATE, LOCAL DATETIME) -> DURATION
      - toString(DATE) -> STRING
      - toString(ZONED TIME) -> STRING
      - toString(ZONED DATETIME) -> STRING
      - toString(DURATION) -> STRING
      - toString(POINT) -> STRING
      - round(modest FLOAT, INTEGER in [0, 1, 3]) -> FLOAT
      - >-
        round(modest FLOAT, INTEGER in [0, 1, 3], STRING in ['UP', 'DOWN', 'CEILING', 'FLOOR',
        'HALF_EVEN']) -> FLOAT
      - split(STRING, LIST<STRING> in [['a', ' '], ['b']]) -> LIST<STRING>
  - since: 5.14
    swept_functions:
      - character_length(STRING) -> INTEGER
  - since: 5.21
    swept_functions:
      - btrim lTrim rTrim(STRING, STRING) -> STRING
      - >-
        vector.similarity.cosine vector.similarity.euclidean(LIST<FLOAT> in [[1.0, 2.5],
        [-0.5, 4.0], [3.0, 0.0]], LIST<FLOAT> in [[1.0, 2.5], [-0.5, 4.0], [3.0, 0.0]]) -> FLOAT
  # These came one by one, and were tried from this release on.
  - since: 2026.08
    opt_in:
      functions:
        - ceiling ln cosh coth sinh tanh(FLOAT) -> FLOAT
        - cardinality(LIST<T>) -> INTEGER
        - path_length(PATH) -> INTEGER
        - coll.distinct coll.sort(LIST<T>) -> LIST<T>
        - coll.flatten(LIST<LIST<INTEGER>>) -> LIST<INTEGER>
        - coll.indexOf(LIST<T>, T) -> INTEGER
        - >-
          coll.insert(LIST<INTEGER> in [[1, 2], [3, 1, 3], [null, 2]], INTEGER in [0, 1], INTEGER)
          -> LIST<INTEGER>
        - >-
          coll.remove(LIST<INTEGER> in [[1, 2], [3, 1, 3], [null, 2]], INTEGER in [0, 1])
          -> LIST<INTEGER>
        - coll.max coll.min(LIST<T>) -> T
        - replace(STRING, STRING, STRING, natural INTEGER) -> STRING
        - string.indexOf(STRING, STRING) -> INTEGER
        - string.join(not-null LIST<STRING>, STRING) -> STRING
        - string.regexReplace(STRING, STRING in ['a', 'b*'], STRING in ['-']) -> STRING
        - format(DATE, STRING in ['dd/MM/yyyy', 'D']) -> STRING
        - duration_between(DATE, DATE) -> DURATION
        - local_datetime(STRING in ['2020-02-29T23:59']) -> LOCAL DATETIME
        - local_time(STRING in ['23:59']) -> LOCAL TIME
        - zoned_datetime(STRING in ['2020-02-29T23:59+01:00']) -> ZONED DATETIME
        - zoned_time(STRING in ['23:59-03:00']) -> ZONED TIME
        - uuid(STRING in ['550e8400-e29b-41d4-a716-446655440000']) -> ANY
        - uuid(not-null INTEGER, not-null INTEGER) -> ANY
        - uuid.leastSignificantBits uuid.mostSignificantBits(ANY in [uuid(1, 2),
          uuid('550e8400-e29b-41d4-a716-446655440000')]) -> INTEGER
        - collect_list(T) -> aggregate LIST<T>
        - stdev_pop stdev_samp(modest FLOAT) -> aggregate FLOAT
        - percentile_cont percentile_disc(modest FLOAT, fraction FLOAT) -> aggregate FLOAT

error_rules:
  # Bugs that hide under ordinary codes
  - name: slot-missing
    meaning: internal
    message: in the slot configuration|[Nn]o slot|slot allocation
    reason: The runtime lost a variable that the planner gave it.
  - name: generated-name
    meaning: internal
    code: Neo\.ClientError\.Statement\.(SyntaxError|SemanticError)
    message: Variable `  [^`]*` (not defined|already declared)
    reason: Names that start with two spaces are made by Neo4j's own rewriting.
  - name: java-exception
    meaning: internal
    message:
      - java\.lang\.(NullPointer|ClassCast|IllegalState|\w*IndexOutOfBounds|Assertion)
      - scala\.MatchError
      - cannot be cast to class
      - ^key not found
      - ^Cannot invoke "
      - ^None\.get
    reason: A failure inside Java or Scala, whatever code it was given.

  # Values
  - name: arithmetic
    meaning: value
    code: Neo\.ClientError\.Statement\.ArithmeticError
    reason: Division by zero, or overflow of an integer, date or duration.
  - name: constant-arithmetic
    meaning: value
    code: Neo\.ClientError\.Statement\.SyntaxError
    message: ^integer is too large|^result of .* cannot be represented|^/ by zero
    reason: The same, noticed in constants before the query runs.
  - name: float-literal
    meaning: syntax
    code: Neo\.ClientError\.Statement\.SyntaxError
    message: ^floating point number is too large
    reason: A literal is out of range; a computed float becomes infinite instead.
  - name: number-too-large
    meaning: value
    code: Neo\.ClientError\.Statement\.TypeError
    message: ^integer, .*, is too large
    reason: The string holds a number beyond 64 bits.
  - name: constant-out-of-range
    meaning: value
    code: Neo\.ClientError\.Statement\.SyntaxError
    message: ^Invalid input\.? '-?[\d.E-]+' is not a valid (value|argument)
    reason: SKIP and LIMIT take no negative number, and a percentile lies from 0 to 1.
  - name: deleted-by-another
    meaning: unsupported
    code: Neo\.ClientError\.Statement\.EntityNotFound
    message: Unable to load
    cause: other-session
    reason: Under read committed, another transaction may delete what this one has matched.
  - name: deleted-entity
    meaning: value
    code: Neo\.ClientError\.Statement\.EntityNotFound
    cause: deletion
    reason: A node or relationship is used after it was deleted.
  - name: constraint
    meaning: value
    code: Neo\.ClientError\.Schema\.ConstraintValidationFailed
    reason: A deleted node still has relationships, or a unique value is repeated.
  - name: merge-constraint
    meaning: value
    code: Neo\.ClientError\.Statement\.ConstraintVerificationFailed
    reason: MERGE met two nodes that a uniqueness constraint keeps apart.
  - name: merge-null
    meaning: value
    code: Neo\.ClientError\.Statement\.SemanticError
    message: ^Cannot merge the following .* because of (null|NaN) property value
    reason: MERGE could never find what it would create.
  - name: bad-regex
    meaning: value
    code: Neo\.ClientError\.Statement\.SemanticError
    message: ^Invalid Regex
    reason: The right of `=~` is no regular expression.
  - name: unstorable-property
    meaning: value
    code: Neo\.ClientError\.Statement\.TypeError
    message:
      - ^Property values can only be of primitive types
      - ^Collections containing .* can ?not be stored
      - ^Neo4j only supports a subset of Cypher types for storage
    reason: Properties hold no maps, and no lists with nulls or of mixed types.
  - name: token-name
    meaning: unsupported
    message: is not a valid token name
    reason: A label, type or key cannot be null or empty, or hold U+0000.
  - name: temporal-text
    meaning: value
    code: Neo\.ClientError\.Statement\.SyntaxError
    message: ^Text cannot be parsed to a
    reason: The string is no date, time or duration.
  - name: temporal-range
    meaning: value
    code: Neo\.ClientError\.Statement\.\w+
    message:
      - ^Invalid value for \w+ \(valid values
      - ^Invalid date '
      - ^Zone offset .*not in (valid|the) range
      - ^Unknown time-zone ID
      - '^Invalid ID for '
    reason: The calendar has no such day, time or zone.
  - name: temporal-field
    meaning: value
    code: Neo\.ClientError\.Statement\.TypeError
    message: ^(Unsupported (field|unit)|No such field|Cannot get the \w+ of)
    reason: This kind of temporal value has no such component.
  - name: null-endpoint
    meaning: value
    message: ^Failed to create relationship .* is missing
    reason: A relationship cannot end at null.
  - name: update-type
    meaning: type
    code: Neo\.ClientError\.Statement\.ArgumentError
    message: should have been a node or a relationship
    reason: Only entities have properties to set.
  - name: row-count
    meaning: type
    code: Neo\.ClientError\.Statement\.ArgumentError
    message: '^(SKIP|LIMIT): Invalid input'
    reason: SKIP and LIMIT take an integer from 0.
  - name: argument
    meaning: value
    code: Neo\.ClientError\.Statement\.ArgumentError
    reason: A function is not defined for this value.
  - name: negative-length
    meaning: value
    code: Neo\.DatabaseError\.Statement\.ExecutionFailed
    message: ^Cannot handle negative start index nor negative length
    reason: A documented error of left(), right() and substring(), which 5.x files as internal.
  - name: shortest-path-ends
    meaning: unsupported
    message: ^The shortest path algorithm does not work when the start and end nodes are the same
    reason: Documented, and governed by dbms.cypher.forbid_shortestpath_common_nodes.
  - name: too-large-to-index
    meaning: unsupported
    message: Property value is too large to index
    reason: A documented limit of indexes.
  - name: schema-conflict
    meaning: value
    code: Neo\.ClientError\.Schema\.(\w+AlreadyExists|RepeatedPropertyInCompositeSchema)
    reason: The index or constraint, or its name, is there already, or names a key twice.
  - name: constraint-unmet
    meaning: value
    code: Neo\.\w+\.Schema\.ConstraintCreationFailed
    message: ^Unable to create Constraint
    reason: The stored data break the new constraint.
  - name: no-such-index
    meaning: value
    code: Neo\.\w+\.Schema\.(Index|Constraint)(NotFound|DropFailed)
    message: '[Nn]o such (index|constraint)|does not exist'
    reason: The script names one that it did not create.

  # What the engine says that it lacks
  - name: hint
    meaning: unsupported
    message:
      - ^Cannot use [\w ]*hint
      - ^Failed to fulfil the hints
      - ^Multiple (join )?hints for same
    reason: A hint must fit the pattern, its predicates and some plan.
  - name: enterprise-only
    meaning: unsupported
    message:
      - requires Neo4j Enterprise Edition
      - not supported in community edition
      - ^Unsupported administration
    reason: The Community edition lacks it.
  - name: runtime-lacks
    meaning: unsupported
    code: Neo\.ClientError\.Statement\.RuntimeUnsupportedError
    message: does not (yet )?support
    reason: The runtime that was asked for lacks an operator.
  - name: external-resource
    meaning: unsupported
    code: Neo\.ClientError\.Statement\.ExternalResourceFailed
    reason: LOAD CSV has no file to read.
  - name: deadlock
    meaning: unsupported
    code: Neo\.TransientError\.Transaction\.(DeadlockDetected|Outdated)
    cause: other-session
    reason: By the manual, the application runs such a transaction again.
  - name: unsendable-type
    meaning: unsupported
    code: Neo\.ClientError\.Request\.Invalid
    message: ^Type \w+ is not supported
    reason: The HTTP interface cannot carry a value of this type.

  # SyntaxError covers all that is found before the query runs, so only the text tells them apart.
  - name: undefined-variable
    meaning: scope
    code: Neo\.ClientError\.Statement\.SyntaxError
    message:
      - ^Variable `.*` not defined
      - ^PatternExpressions are not allowed to introduce
      - it is not possible to access variables declared before
      - ^It is not allowed to refer to variables
      - ^Creating an entity .* and referencing that entity
      - ^From within a (quantified|parenthesized)
    reason: The variable is not in scope there.
  - name: redeclared-variable
    meaning: scope
    code: Neo\.ClientError\.Statement\.SyntaxError
    message:
      - already declared
      - is shadowing a
      - ^The variable .* (occurs|is already defined)
      - ^Cannot use the same relationship variable
      - ^Bound relationships not allowed
    reason: The variable is already bound.
  - name: misplaced-aggregate
    meaning: scope
    code: Neo\.ClientError\.Statement\.SyntaxError
    message:
      - ^Invalid use of aggregating function
      - inside of aggregate functions
      - ^Can't use aggregating
      - implicit grouping expressions
      - ^Cannot use aggregation in ORDER BY
      - ^Illegal aggregation
    reason: An aggregate is nested, misplaced or mixed with ungrouped values.
  - name: columns
    meaning: scope
    code: Neo\.ClientError\.Statement\.SyntaxError
    message:
      - ^Multiple result columns with the same name
      - ^(RETURN|WITH) \* is not allowed when
      - must have the same (return )?column names
      - ^Expression in .* must be aliased
      - ^All (sub queries|branches) .* must have the same
      - ^Importing WITH should consist only
    reason: A projection has no columns, unnamed or repeated ones, or others than the branch before.
  - name: missing-parameter
    meaning: scope
    code: Neo\.ClientError\.Statement\.ParameterMissing
    reason: The statement has no such parameter.
  - name: static-type
    meaning: type
    code: Neo\.ClientError\.Statement\.SyntaxError
    message:
      - ^Type mismatch
      - ^Invalid input.*is not a valid (value|argument)
      - is not describing a valid point
      - ^Coercion of list to boolean
      - ^Argument to .* is not a pattern
    reason: An operand has a wrong type.
  - name: run-time-type
    meaning: type
    code: Neo\.ClientError\.Statement\.TypeError
    reason: A value has a wrong type.
  - name: procedure-argument
    meaning: type
    code: Neo\.ClientError\.Procedure\.ProcedureCallFailed
    message: ^Invalid call signature
    reason: A temporal function got an argument of a wrong type.
  - name: unknown-procedure
    meaning: syntax
    code: Neo\.ClientError\.Procedure\.ProcedureNotFound
    reason: The server has no such procedure.
  - name: syntax
    meaning: syntax
    code: Neo\.ClientError\.Statement\.SyntaxError
    reason: The grammar, or a rule of where things may stand, is broken.
  - name: new-function
    meaning: unsupported
    code: Neo\.ClientError\.(Statement|Procedure)\.\w+
    cause: new-function
    reason: A function that no table has may refuse an argument in words that no rule has.
