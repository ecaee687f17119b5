# What is true of FalkorDB, by version. docs/adding-an-engine.md describes the keys.
format: 2
backend: falkordb
default_version: 4.22.1
statement_seconds: 1
gate_cases: 1000
artifact_description: module named falkordb*.so, libfalkordb*.so or redisgraph*.so
helper_frames: ^(rax[A-Z]|array_)
bundled_symbols:
  - ^_*(GB_|G[rx]B_|LAGr|LG_|ZSTD|HUF_|FSE_|LZ4|XXH|JS_|js_|[cC]url|onig|roaring|mz_|VecSim)
  - ^_*(ZN(3std|4core|5alloc)|ZN?K?St)

run_with:
  - name: --compact
    advice: Send each query with --compact, as the client libraries do.
    symptom: the reply cannot be read
  - {name: THREAD_COUNT 1, advice: Load the module with THREAD_COUNT 1.}
  - {name: OMP_THREAD_COUNT 1, advice: Load the module with OMP_THREAD_COUNT 1.}
  - {name: CACHE_SIZE 1, advice: Load the module with CACHE_SIZE 1.}
  - {name: NODE_CREATION_BUFFER 128, advice: Load the module with NODE_CREATION_BUFFER 128.}
  - {name: ASYNC_DELETE no, advice: Load the module with ASYNC_DELETE no.}

dialect:
  - features:
      create-index: true
      all-shortest-paths: true
      shortest-path-value: true
      spatial: true
    traits:
      with-after-optional-match: true
      union-needs-return: true
      shortest-path-needs-bound-ends: true
      delete-detaches: true
      deleted-stays-readable: true
      leading-with-only-imports: true
      relationships-match-once: true
    switches:
      # The manual, "Known limitations": "Relationship uniqueness in patterns".
      parallel-relationships-collapse: true
      # tests/flow/test_bidirectional_traversals.py: test13_multiple_bidirectional_edges.
      relationships-may-repeat: true
      # tests/flow/test_temporal.py: test_localtime_component_construction,
      # test_localdatetime_components, test_duration_components, test_duration_add and
      # test_month_end_duration_arithmetic.
      temporals-are-seconds: true
      # tests/flow/test_function_calls.py of 4.16: toString(0.1).
      own-float-text: true
      # tests/flow/social/social_queries.py: friends_age_statistics expects 198.0.
      sums-are-floats: true
    without_functions: [sum]
    add_functions:
      - pow haversin isEmpty typeOf toIntegerOrNull toFloatOrNull toStringOrNull toBooleanOrNull
        toIntegerList toFloatList toStringList toBooleanList point distance
      - sum(INTEGER) -> FLOAT
      - sum(FLOAT) -> FLOAT
      - toJSON(ANY) -> STRING
      - indegree outdegree(NODE) -> INTEGER
      - hasLabels(NODE, not-null LIST<STRING>) -> BOOLEAN
    procedures:
      db.labels: {label: STRING}
      db.relationshipTypes: {relationshipType: STRING}
      db.propertyKeys: {propertyKey: STRING}
    ask:
      features: true
      functions: >-
        CALL dbms.functions() YIELD name, arguments, internal WHERE NOT internal
        RETURN name, arguments
      procedures: CALL dbms.procedures() YIELD name, mode WHERE mode = 'READ' RETURN name
      left_out:
        # The engine has a command for these, so only histories and outlines use them.
        - create-constraint relationship-constraint
        # They depend on the clock, on chance or on the order of rows.
        - date.transaction localdatetime.transaction localtime.transaction timestamp
        - rand randomuuid prev
        # No outline has these yet.
        - algo.AStar algo.HarmonicCentrality algo.maxFlow db.idx.cch.query
    history:
      steps: [session, overlap, checkpoint, reopen, kill, replica]
      drop_constraint: ':native GRAPH.CONSTRAINT DROP :graph UNIQUE NODE $L PROPERTIES 1 $p'
      indexes:
        - create: CREATE INDEX FOR (n:$L) ON (n.$p)
          drop: DROP INDEX ON :$L($p)

  - before: 2.12
    features: {call-subquery: ask, foreach: ask}

  - since: 2.12
    add_functions:
      - list.dedup list.sort(LIST<T>) -> LIST<T>
      - list.sort(LIST<T>, not-null BOOLEAN) -> LIST<T>
      - list.remove(LIST<T>, small INTEGER) -> LIST<T>
      - list.remove(LIST<T>, small INTEGER, small INTEGER) -> LIST<T>
      - list.insert(LIST<T>, small INTEGER, T) -> LIST<T>
      - list.insertListElements(LIST<T>, LIST<T>, small INTEGER) -> LIST<T>
      - string.join(not-null LIST<STRING>, not-null STRING) -> STRING
      - >-
        string.matchRegEx(STRING, STRING in ['a', '(a)(b)?', '', '.*', '\\s|é'])
        -> LIST<LIST<STRING>>
      - string.replaceRegEx(STRING, STRING in ['a', '(a)(b)?', '', '.*', '\\s|é'], STRING) -> STRING

  - since: 4.0
    history:
      constraints: true
      search_indexes:
        - kind: full-text
          create: CREATE FULLTEXT INDEX FOR (n:$L) ON (n.$p)
          drop: DROP FULLTEXT INDEX FOR (n:$L) ON (n.$p)
          procedure: db.idx.fulltext.queryNodes
          call: CALL db.idx.fulltext.queryNodes('$L', $v) YIELD node
        - kind: vector
          create: >-
            CREATE VECTOR INDEX FOR (n:$L) ON (n.$p)
            OPTIONS {dimension: 2, similarityFunction: 'euclidean'}
          drop: DROP VECTOR INDEX FOR (n:$L) ON (n.$p)
          procedure: db.idx.vector.queryNodes
          call: CALL db.idx.vector.queryNodes('$L', '$p', 3, $v) YIELD node
          value: vecf32($v)

  - since: 4.12
    features: {temporal: true}
    add_functions:
      - date localtime localdatetime duration

  # The engine in Rust never matches a relationship twice.
  - versions: -rust$
    switches: {relationships-may-repeat: false}

  # The oldest release that can be installed, so the oldest on which these were tried.
  - since: 4.14
    swept_functions:
      - pow atan2(INTEGER, INTEGER) -> FLOAT
      - toJSON(POINT) -> STRING
      - exists(ANY) -> BOOLEAN
      - intern(STRING) -> STRING
      - list.remove(LIST<T>, not-null INTEGER, not-null INTEGER) -> LIST<T>
      - list.insert(LIST<T>, not-null INTEGER, T, not-null BOOLEAN) -> LIST<T>
      - list.insertListElements(LIST<T>, LIST<T>, not-null INTEGER, not-null BOOLEAN) -> LIST<T>
      - string.join(not-null LIST<STRING>) -> STRING
      - string.replaceRegEx(STRING, STRING in ['a', 'b*', '[A-Z]']) -> STRING
      - indegree outdegree(NODE, STRING in ['R', 'S', 'Z']) -> INTEGER
      - indegree outdegree(NODE, LIST<STRING> in [['R'], ['R', 'S', 'R'], ['Z', 'S']]) -> INTEGER
      - hasLabels(NODE, LIST<STRING> in [['A'], ['A', 'B'], []]) -> BOOLEAN
      - toString typeOf(DATE) -> STRING
      - toString typeOf(LOCAL TIME) -> STRING
      - toString typeOf(LOCAL DATETIME) -> STRING
      - toString typeOf(DURATION) -> STRING
      - toString typeOf(POINT) -> STRING
      - typeOf(NODE) -> STRING
      - typeOf(RELATIONSHIP) -> STRING
      - typeOf(PATH) -> STRING
      - typeOf(MAP) -> STRING
      - vecf32(LIST<FLOAT> in [[1.5, -2], [], [0.1], null]) -> ANY
      - vec.euclideanDistance vec.cosineDistance(ANY in [vecf32([1, 2.5, -3]), vecf32([0.5, 0, 4]),
        vecf32([1, 1, 1]), null], ANY in [vecf32([1, 2.5, -3]), vecf32([0.5, 0, 4]),
        vecf32([1, 1, 1]), null]) -> FLOAT
      - >-
        date(STRING in ['20150721', '2015-07', '2015-W30-2', '2015-W30', '2015-202', '2015202',
        '2015', '2021-01-03']) -> DATE
      - >-
        date(MAP in [{year: 1984}, {year: 1984, month: 10}, {year: 1984, quarter: 3},
        {year: 2021, week: 1, dayOfWeek: 7}, {year: 1984, quarter: 3, dayOfQuarter: 45}]) -> DATE
      - >-
        localtime(STRING in ['214032', '2140', '21', '21:40:32.142', '21:40:32.1', '214032.1234',
        '21:40:32.12345678']) -> LOCAL TIME
      - 'localtime(MAP in [{hour: 12, minute: 31, second: 14}]) -> LOCAL TIME'
      - >-
        localdatetime(STRING in ['2015-07-21T21:40', '20150721T214032', '2015-07-21'])
        -> LOCAL DATETIME
      - >-
        localdatetime(MAP in [{year: 1984, week: 10, dayOfWeek: 3, hour: 12, minute: 31,
        second: 14}, {year: 1984, quarter: 3, dayOfQuarter: 45, hour: 12}, {year: 1984}]) -> LOCAL
        DATETIME
      - duration(STRING in ['P2W', 'PT90M', 'P14DT16H12M', 'P5M']) -> DURATION
      - >-
        duration(MAP in [{years: 1, weeks: 2, hours: 3, minutes: 70}, {days: 1.5}, {months: 0.75},
        {years: -2, seconds: -5}]) -> DURATION
    operators:
      - >-
        (DATE) => [$a.year, $a.quarter, $a.month, $a.week, $a.weekYear, $a.day, $a.ordinalDay,
        $a.weekDay, $a.dayOfQuarter]
      - >-
        (LOCAL DATETIME) =>
        [$a.year, $a.quarter, $a.month, $a.week, $a.weekYear, $a.day, $a.ordinalDay, $a.weekDay,
        $a.dayOfQuarter]
      - (LOCAL TIME) => [$a.hour, $a.minute, $a.second]
      - (LOCAL DATETIME) => [$a.hour, $a.minute, $a.second]
      - (DURATION) => [$a.years, $a.months, $a.weeks, $a.days, $a.hours, $a.minutes, $a.seconds]
      - (POINT) => [$a.latitude, $a.longitude]
      - (MAP, MAP) => $a + $b
      # Of an integer these give an integer, where the reference interpreter expects a float.
      - (modest INTEGER) => [toFloat(ceil($a)), toFloat(floor($a)), toFloat(round($a))]
      - (STRING, FLOAT) => $a + $b
      - (STRING, DATE) => $a + $b
      - (MAP, MAP) => list.sort([$a, $b, $a])
      - '(STRING, FLOAT) => [toJSON({a: $a, b: [$b]}), toJSON([])]'
      - (BOOLEAN, STRING) => $a + $b
      - (DURATION, DATE) => $a + $b
      - (ANY in [vecf32([1, 2]), vecf32([1, 3]), vecf32([1])], ANY in [vecf32([1, 2]),
        vecf32([1, 3]), vecf32([1])]) => [$a = $b, $a <> $b, $a < $b]
    repeatable_ids: true
    determined_procedures:
      - algo.BFS algo.SPpaths algo.SSpaths algo.WCC algo.labelPropagation algo.betweenness
        algo.pageRank algo.MSF db.indexes db.constraints db.meta.stats db.labels
        db.relationshipTypes db.propertyKeys db.idx.fulltext.createNodeIndex db.idx.fulltext.drop
        db.idx.fulltext.queryNodes db.idx.fulltext.queryRelationships db.idx.vector.queryNodes
        db.idx.vector.queryRelationships dbms.functions dbms.procedures
    outlines:
      # Searches for paths.
      - steps:
          - MATCH (a) CALL algo.BFS(a, {?0;1;2?}, {?null;'R';'S'?}) YIELD nodes UNWIND nodes AS b
            RETURN a.k, b.k
          - MATCH (a) CALL algo.BFS(a, {?0;1;2?}, {?null;'R';'S'?}) YIELD nodes, edges
            RETURN a.k, size(nodes), size(edges)
          - &pairs >-
              MATCH (a:A), (b:B) WHERE a.k <> b.k WITH a, b
              CALL algo.SPpaths({sourceNode: a, targetNode: b{?;, relTypes: ['R']?}{?;,
              relDirection: {?'both';'incoming';'outgoing'?}?}{?;, weightProp: 'k'?}{?;, costProp:
              'k', maxCost: {?4;9?}?}, maxLen: {?2;3;4?}, pathCount: {?0;1;2;5?}}) YIELD pathWeight
              RETURN a.k, b.k, pathWeight
          - *pairs
          - *pairs
          - &sources >-
              MATCH (a@label)
              CALL algo.SSpaths({sourceNode: a{?;, relTypes: ['R']?}{?;,
              relDirection: {?'both';'incoming';'outgoing'?}?}{?;, weightProp: 'k'?}{?;, costProp:
              'k', maxCost: {?4;9?}?}, maxLen: {?2;3;4?}, pathCount: {?0;1;2;5?}}) YIELD pathWeight
              RETURN a.k, pathWeight
          - *sources
          - *sources
          - >-
            MATCH (a:A {k: 0})
            CALL algo.SSpaths({sourceNode: a, relTypes: ['R', 'Z', 'S'], maxLen: 2, pathCount: 0})
            YIELD path, pathCost RETURN length(path), pathCost
          - >-
            MATCH (a {k: 0}), (b {k: 1})
            CALL algo.SPpaths({sourceNode: a, targetNode: b, relTypes: ['R', 'Z', 'S'], maxLen: 1})
            YIELD path, pathCost RETURN length(path), pathCost
          - MATCH (a) CALL algo.BFS(a, {?1;2?}, {?'Z';null?}) YIELD edges RETURN a.k, size(edges)

      # Algorithms on the whole graph.
      - steps:
          - >-
            CALL algo.WCC({?null;{nodeLabels: ['A']};{relationshipTypes: ['R']};{nodeLabels: ['A',
            'B'], relationshipTypes: ['R', 'S']}?}) YIELD node, componentId
            RETURN count(node), count(DISTINCT componentId)
          - >-
            CALL
            algo.labelPropagation({?null;{nodeLabels: ['A']};{relationshipTypes: ['R']};{nodeLabels:
            ['A', 'B'], relationshipTypes: ['R', 'S']}?}) YIELD node, communityId RETURN node.k,
            communityId >= 0
          - >-
            CALL
            algo.betweenness({?null;{nodeLabels: ['A']};{relationshipTypes: ['R']};{nodeLabels:
            ['A', 'B'], relationshipTypes: ['R', 'S']}?}) YIELD node, score RETURN node.k, score >=
            0
          - CALL algo.pageRank({?null;'A'?}, {?null;'R'?}) YIELD node, score
            RETURN node.k, round(score * 20)
          - >-
            CALL algo.betweenness({samplingSize: {?2;100?}, samplingSeed: 1}) YIELD {?node;score?}
            RETURN count(*)
          - >-
            CALL algo.labelPropagation({maxIterations: {?1;5?}}) YIELD {?node;communityId?}
            RETURN count(*)
          - CALL algo.WCC() YIELD {?node;componentId?} RETURN count(*)
          - CALL algo.pageRank({?'Z';null;'B'?}, {?'Z';null?}) YIELD {?node;score?} RETURN count(*)
          - >-
            CALL algo.MSF({?;null;{relationshipTypes: ['R'{?;, 'S'?}]};{nodeLabels: ['A']}?})
            YIELD edges RETURN size(edges)
          - >-
            CALL algo.MSF({weightAttribute: {?'n';'f';'s'?}, objective: {?'minimize';'maximize'?}})
            YIELD edges RETURN size(edges)
          - >-
            CALL algo.MSF({weightAttribute: 'k'{?;, objective: 'maximize'?}{?;,
            nodeLabels: ['A', 'B']?}{?;, relationshipTypes: ['R']?}}) YIELD edges UNWIND edges AS r
            RETURN r.k
          - >-
            CALL algo.MSF({weightAttribute: 'k'{?;, objective: 'maximize'?}{?;,
            nodeLabels: ['A', 'B']?}{?;, relationshipTypes: ['R']?}}) YIELD nodes UNWIND nodes AS a
            RETURN a.k, size(nodes)

      # Full-text indexes.
      - steps:
          - "CREATE (:A {k: 20, s: 'the running ab'})"
          - >-
            {?CALL db.idx.fulltext.createNodeIndex({?'A';{label: 'A',
            language: 'German'};{label: 'A', stopwords: ['ab']}?},
            {?'s';{field: 's', weight: 2, nostem: true}?});CREATE FULLTEXT INDEX FOR (e:A) ON
            (e.s){?; OPTIONS {language: 'German', stopwords: ['b']}?}?}
          - >-
            CREATE FULLTEXT INDEX FOR ()-[e:R]-() ON (e.s){?;
            OPTIONS {weight: 2, nostem: true, phonetic: 'dm:en'}?}
          - CREATE INDEX FOR (e:A) ON (e.s)
          - CREATE INDEX FOR (e:B) ON (e.s)
          - CREATE FULLTEXT INDEX FOR (e:B) ON (e.s)
          - &search_nodes >-
              CALL db.idx.fulltext.queryNodes('A', {?'ab';'b';'a*|ab*';'run';'the';'ab|b'?})
              YIELD node, score RETURN node.k, score > 0
          - *search_nodes
          - &search_hops >-
              CALL db.idx.fulltext.queryRelationships('R', {?'ab';'b';'a*|ab*';'run';'the';'ab|b'?})
              YIELD relationship RETURN relationship.k
          - *search_hops
          - "CREATE (:A {k: 21, s: 'red old fox'})-[:R {k: 21}]->(:A {k: 22, s: 'red fox'})"
          - &search_and_match >-
              CALL db.idx.fulltext.queryNodes('A', {?'red fox';'old fox';'fox old red'?}) YIELD node
              {?;OPTIONAL ?}MATCH {?(node)@hop(b);(b:A {k: node.k})?} RETURN node.k, b.k
          - *search_and_match
          - &indexes >-
              CALL db.indexes() YIELD label, properties, types, entitytype, language, stopwords
              UNWIND properties AS key RETURN label, key, size(types[key]), entitytype, language,
              size(stopwords)
          - MATCH (a:A) WHERE @fact_a {?SET a.s = 'ab';REMOVE a:A;DETACH DELETE a?}
          - *search_nodes
          - *search_hops
          - "{?CALL db.idx.fulltext.drop('A');DROP FULLTEXT INDEX FOR (e:A) ON (e.s)?}"
          - *indexes

      # Vector indexes.
      - steps:
          - >-
            UNWIND range(0, 5) AS j
            CREATE (:A {k: 20 + j, v: vecf32([j, 1])})-[:R {k: 20 + j, v: vecf32([j, 1])}]->(:B)
          - >-
            CREATE VECTOR INDEX FOR (e:A) ON (e.v)
            OPTIONS {dimension: 2, similarityFunction: 'euclidean'{?;, M: 8, efRuntime: 20?}}
          - >-
            CREATE VECTOR INDEX FOR ()-[e:R]-() ON (e.v)
            OPTIONS {dimension: 2, similarityFunction: 'euclidean'{?;, M: 8, efRuntime: 20?}}
          - CALL db.idx.vector.queryNodes('A', 'v', {?1;2;3?}, vecf32([{?-0.3;2.2;9.0?}, 1]))
            YIELD node, score RETURN node.k, round(score * 10)
          - CALL db.idx.vector.queryRelationships('R', 'v', {?1;2;3?},
            vecf32([{?-0.3;2.2;9.0?}, 1])) YIELD relationship RETURN relationship.k
          - MATCH (a:A) RETURN DISTINCT vecf32([a.k % 2]), a.v = vecf32([1, 1])
          - *indexes
          - DROP VECTOR INDEX FOR (e:A) ON (e.v)
          - *indexes

      # Composite indexes, and dropping a part of one.
      - steps:
          - CREATE INDEX FOR (e:A) ON (e.n, e.s, e.f)
          - CREATE INDEX FOR ()-[e:R]-() ON (e.n)
          - MATCH (a:A) WHERE @bound_a RETURN a.k
          - *indexes
          - DROP INDEX {?FOR (e:A) ON (e.n);ON :A(s);FOR ()-[e:R]-() ON (e.n)?}
          - MATCH (a:A) WHERE @bound_a RETURN a.k
          - MATCH (a:A) WHERE @bound_a RETURN a.k
          - "CREATE (:A {k: 20, n: 1, s: 'a'})"
          - MATCH (a:A) WHERE @bound_a RETURN a.k
          - *indexes

      # Points in an index.
      - steps:
          - 'UNWIND range(0, 5) AS j CREATE (:A {k: 20 + j, v: point({latitude: j, longitude: 2})})'
          - CREATE INDEX FOR (e:A) ON (e.v)
          - &within >-
              MATCH (a:A) WHERE {?distance(a.v, point({latitude: 1, longitude: 2})) {?<;<=;>?}
              {?50000;200000;400000?};150000 {?>;>=?} distance(point({latitude: 3, longitude: 2}),
              a.v)?} RETURN a.k
          - *within
          - 'MATCH (a:A) WHERE a.v = point({latitude: {?0;2?}, longitude: 2}) RETURN a.k, a.v'

      # Other types in an index.
      - steps:
          - >-
            UNWIND range(0, 5) AS j
            CREATE
            (:A {k: 20 + j,
            v: {?date({year: 2000 + j % 3});localtime({hour: j % 3});duration({days: j %
            3});localdatetime({year: 2000, month: 1 + j % 3});intern('a' + j % 3)?}})
          - CREATE INDEX FOR (e:A) ON (e.v)
          - MATCH (b:A) WITH b MATCH (a:A) WHERE a.v @is b.v RETURN a.k, b.k
          - >-
            MATCH (a:A) WHERE a.k > 22 SET a.s = null, a.z = a.v,
            a.v = {?point({latitude: 1, longitude: 2});vecf32([1,
            2]);date('2001-02-03');[a.v];intern('b')?} RETURN a.k, a.z
          - MATCH (a:A) WHERE a.z IS NOT NULL SET a.z = a.n, a.v = null RETURN a.k, a.z
          - MATCH (a) RETURN a.v, count(*)
          - MATCH (a) RETURN DISTINCT a.v ORDER BY a.v@order

      # The schema after a write that fails.
      - provokes_error: true
        steps:
          - &counts >-
              CALL db.meta.stats() YIELD labels, relTypes, relCount, nodeCount, labelCount,
              relTypeCount, propertyKeyCount RETURN *
          - >-
            MATCH (a:A {k: 0}) CREATE (a)-[:U {z: 1}]->(:C) SET a:D, a.y = 1 WITH count(*) AS c
            UNWIND [1, 0] AS z RETURN c / z
          - *counts
          - CALL db.propertyKeys() YIELD propertyKey RETURN propertyKey
          - CALL db.labels()
          - CALL db.relationshipTypes()
          - MATCH (a) WHERE @fact_a DETACH DELETE a
          - *counts
          - CALL dbms.functions() YIELD name, return_type, arguments, aggregation
            WHERE name = {?'abs';'count'?} RETURN *
          - CALL dbms.procedures() YIELD name, mode WHERE name = 'db.labels' RETURN *

      # Constraints.
      - provokes_error: true
        steps:
          - CREATE CONSTRAINT FOR (e:A) REQUIRE e.k IS UNIQUE
          - CREATE CONSTRAINT FOR ()-[e:R]-() REQUIRE e.k IS UNIQUE
          - &node_write >-
              {?CREATE (:A {k: {?0;20;0.0;'a';true?}});MATCH (a:A)
              SET a.k = {?1;a.k + 30?};MATCH (b:B) SET b:A, b.k = 0;MERGE (:A {k: 0, z: 1});CREATE
              (:A), (:A {k: 21}), (:A {k: 21})?}
          - *node_write
          - *node_write
          - &hop_write 'MATCH (a {k: 0}) CREATE (a)-[:R {k: {?0;40?}}]->(a)'
          - *hop_write
          - CREATE CONSTRAINT FOR (e:B) REQUIRE (e.n, e.t) IS UNIQUE
          - CALL db.constraints() YIELD type, label, properties, entitytype, status RETURN *
          - >-
            :native GRAPH.CONSTRAINT CREATE :graph MANDATORY {?NODE B;RELATIONSHIP R?} PROPERTIES 1
            k
          - 'CREATE (:B {{?k: 50;z: 1?}})-[:R {{?k: 50;z: 1?}}]->(:B {k: 51})'
          - MATCH {?(a:B);()-[a:R]->()?} SET a.k = null
          - DROP INDEX FOR (e:A) ON (e.k)
          - ':native GRAPH.CONSTRAINT DROP :graph UNIQUE NODE A PROPERTIES 1 k'
          - MATCH (a:A) WHERE a.k >= 0 RETURN a.k

      # A matrix keeps its changes apart until there are 10,000. Only then do reads and deletions
      # meet its main part.
      - steps:
          - 'UNWIND range(1, 10000) AS j CREATE (a:A {k: 100 + j})-[:R {k: 100 + j}]->(a)'
          - MATCH (a:A)-[r:R]->(b) RETURN count(r), sum(b.k)
          - MATCH (a:A) WHERE a.k > {?100;103?} DETACH DELETE a
          - &read >-
              {?MATCH (a@labels)@hop_r(b@labels)
              RETURN a.k, r.k, b.k;MATCH (a@label)-[@types*1..2]->(b) RETURN DISTINCT a.k,
              b.k;MATCH (a@label) RETURN a.k, indegree(a), outdegree(a);MATCH (a@label)
              WHERE id(a) >= 0 AND @fact_a RETURN a.k?}
          - *read
          - 'MATCH (a:A {k: 0})-[r:R]->(b) DELETE r REMOVE a:A'
          - *read
          - 'MATCH (a {k: 0}), (b {k: 1}) SET a:A CREATE (a)-[:R {k: 21}]->(b)'
          - *read
          - &write >-
              {?MATCH ()-[r@types]->() WHERE @fact_r DELETE r;MATCH (a {k: @digit}) DETACH DELETE
              a;MATCH (a:A) WHERE @fact_a REMOVE a:A SET a:B;MATCH (a:B) SET a:A;MATCH (a {k: 0}),
              (b:B) CREATE (a)-[:R {k: 20}]->(b)?}
          - *read
          - *write
          - *read
          - *write
          - MATCH (a)<-[r]-(b) RETURN a.k, r.k, b.k

      # Procedures and indexes. Each statement gets one thing wrong.
      - provokes_error: true
        steps:
          - step: CALL algo.WCC(%) YIELD node RETURN count(*)
            for_each: &bad_scopes
              - '1'
              - '{}, {}'
              - '{z: 1}'
              - "{nodeLabels: 'A'}"
              - '{nodeLabels: [1]}'
              - "{nodeLabels: ['Z']}"
              - "{relationshipTypes: 'R'}"
              - '{relationshipTypes: [1]}'
              - "{relationshipTypes: ['Z']}"
              - '{a: 1, b: 1, c: 1, d: 1, e: 1}'
          - step: CALL algo.labelPropagation(%) YIELD node RETURN count(*)
            for_each: *bad_scopes
          - step: CALL algo.betweenness(%) YIELD node RETURN count(*)
            for_each: *bad_scopes
          - step: CALL algo.MSF(%) YIELD nodes RETURN count(*)
            for_each: *bad_scopes
          - step: CALL algo.%
            for_each:
              - "labelPropagation({maxIterations: {?0;'a'?}})"
              - "betweenness({samplingSize: {?0;'a'?}})"
              - "betweenness({samplingSeed: 'a'})"
              - "MSF({weightAttribute: {?1;'z'?}})"
              - "MSF({objective: {?1;'z'?}})"
              - SPpaths({})
              - SSpaths({})
              - 'SPpaths({sourceNode: 1, targetNode: 1})'
              - 'SSpaths({sourceNode: 1})'
          - step: >-
              MATCH (a {k: 0}) CALL algo.SPpaths({targetNode: a, sourceNode: a, %}) YIELD path
              RETURN count(*)
            for_each: &bad_limits
              - 'relDirection: 1'
              - "relDirection: 'z'"
              - "maxLen: 'a'"
              - 'relTypes: {?1;[1]?}'
              - 'weightProp: 1'
              - 'costProp: 1'
              - "maxCost: 'a'"
              - "pathCount: 'a'"
              - 'pathCount: -1'
          - step: >-
              MATCH (a {k: 0}) CALL algo.SSpaths({sourceNode: a, %}) YIELD path RETURN count(*)
            for_each: *bad_limits
          - step: CALL db.idx.fulltext.createNodeIndex(%)
            for_each:
              - "'A'"
              - 1, 's'
              - "'A', 1"
              - "{}, 's'"
              - "{label: 'A', stopwords: {?1;[1]?}}, 's'"
              - "{label: 'A', language: {?1;'z'?}}, 's'"
              - "'A', {}"
              - "'A', {field: 1}"
              - "'A', {field: 's', weight: 'a'}"
              - "'A', {field: 's', nostem: 1}"
              - "'A', {field: 's', phonetic: 1}"
          - step: CREATE FULLTEXT INDEX FOR (e:B) ON (e.s) OPTIONS {%}
            for_each:
              - "weight: 'a'"
              - 'nostem: 1'
              - 'language: 1'
              - 'stopwords: {?1;[1]?}'
          - step: CREATE VECTOR INDEX FOR (e:A) ON (e.v) OPTIONS {%}
            for_each:
              - "similarityFunction: 'cosine'"
              - 'dimension: 2'
              - "dimension: 2, similarityFunction: 'z'"
              - "dimension: 2, similarityFunction: 'cosine', {?M;efConstruction;efRuntime?}: 'a'"
          - step: CALL db.idx.%
            for_each:
              - vector.queryNodes('A', 'v', {?0;1?}, vecf32([1]))
              - vector.queryRelationships({?1;'R'?}, 'v', 1, {?1;vecf32([1])?})
              - fulltext.queryRelationships({?1;'S'?}, 'a')
              - fulltext.drop('Z')
          # Last, because some releases crash here.
          - "CREATE FULLTEXT INDEX FOR (e:B) ON (e.s) OPTIONS {{?phonetic: 1;phonetic: 'z';z: 1?}}"

      # Odd values.
      - provokes_error: true
        steps:
          - step: 'RETURN date({year: 2000, %})'
            for_each: &bad_days
              - 'z: 1'
              - "month: {?13;'a'?}"
              - "month: 1, day: {?32;'a'?}"
              - "week: {?54;'a'?}"
              - "week: 1, dayOfWeek: {?8;'a'?}"
              - "quarter: {?5;'a'?}"
              - "quarter: 1, dayOfQuarter: {?93;'a'?}"
              - 'month: 1, week: 1'
              - 'dayOfQuarter: 1'
              - 'quarter: 1, month: 1'
              - 'dayOfWeek: 1'
              - 'day: 1'
          - step: RETURN date(%)
            for_each: &bad_years
              - '{month: 1}'
              - "{year: {?'a';1000000000?}}"
              - "'z'"
          - step: 'RETURN localdatetime({year: 2000, %})'
            for_each: *bad_days
          - step: RETURN localdatetime(%)
            for_each: *bad_years
          - step: RETURN localtime({%})
            for_each: &bad_hours
              - "hour: {?24;'a'?}"
              - "hour: 1, minute: {?60;'a'?}"
              - "hour: 1, minute: 1, second: {?60;'a'?}"
              - 'hour: 1, z: 1'
          - step: 'RETURN localtime({hour: 1, minute: 1, second: 1, %})'
            for_each: &bad_fractions
              - "millisecond: {?0;-1;'a'?}"
              - "microsecond: {?0;-1;'a'?}"
              - "nanosecond: {?0;-1;'a'?}"
          - step: 'RETURN localdatetime({year: 2000, month: 1, day: 1, %})'
            for_each: *bad_hours
          - step: >-
              RETURN localdatetime({year: 2000, month: 1, day: 1, hour: 1, minute: 1, second: 1, %})
            for_each: *bad_fractions
          - step: RETURN localtime(%)
            for_each:
              - '{minute: 1}'
              - '{hour: 1, second: 1}'
              - "'z'"
              - "'25:61'"
          - step: "RETURN duration({%: 'a'})"
            for_each: [years, months, weeks, days, hours, minutes, seconds, z]
          - step: RETURN point({%})
            for_each:
              - 'latitude: 1'
              - 'latitude: 1, z: 1'
              - 'z: 1, longitude: 1'
              - "latitude: 'a', longitude: 1"
              - 'latitude: 91, longitude: 1'
              - 'latitude: 1, longitude: 181'
          - RETURN vec.euclideanDistance(vecf32([1]), vecf32([1, 2]))
          - RETURN vec.cosineDistance(vecf32([1]), vecf32([1, 2]))
          - UNWIND [range(1, {?5;17;70?})] AS j
            RETURN round(vec.euclideanDistance(vecf32(j), vecf32(reverse(j))) * 10)
          - UNWIND [range(1, {?5;17;70?})] AS j
            RETURN round(vec.cosineDistance(vecf32(j), vecf32(reverse(j))) * 10)
          - CYPHER p='a\tb\rc\bd\fe' RETURN $p
          - CYPHER p='\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t' RETURN $p
          - CYPHER p='\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n' RETURN $p
          - CYPHER p='\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\' RETURN $p
          - CYPHER p='\' and a tail that is longer than the first buffer' RETURN $p
          - 'CYPHER p=[[], {}, [{`a b`: [-0.5e-300]}]] RETURN $p'
          - CYPHER `a b`=1 _c=2 D9=3 RETURN $`a b`, $_c, $D9

# FalkorDB has no error codes, so every rule goes by the start of the text.
error_rules:
  - name: pointer-value
    meaning: internal
    message: '^Type mismatch: .* but was (Pointer|Unknown)'
    reason: "No Cypher value has this type: the engine's own data has leaked into an expression."

  # Syntax
  - name: syntax
    meaning: syntax
    message: '^errMsg: '
    reason: The parser refuses the text.
  - name: statement-count
    meaning: syntax
    message: '^Error: (empty query|query with more than one statement)'
    reason: A command takes exactly one statement.
  - name: clause-order
    meaning: syntax
    message:
      - ^A WITH clause is required to introduce
      - ^Query cannot (conclude|begin) with
      - ^Unexpected clause following RETURN
      - '^Error: Only updating clauses may reside in FOREACH'
    reason: The clauses come in an order that the engine does not allow.
  - name: union-shape
    meaning: syntax
    message:
      - ^All sub queries in a UNION must have
      - ^Invalid combination of UNION
      - ^Found \d+ UNION clauses
    reason: The branches of a union must return the same columns and be joined in one way.
  - name: unaliased
    meaning: syntax
    message: ^(WITH clause projections|Expression in CALL) must be aliased
    reason: An expression that later clauses can see needs a name.
  - name: created-relationship
    meaning: syntax
    message:
      - ^Exactly one relationship type must be specified
      - ^Only directed relationships are supported in CREATE
      - ^Variable length relationships cannot be used in
    reason: A new relationship has one type, one direction and length one.
  - name: misplaced-aggregate
    meaning: syntax
    message:
      - ^Invalid use of aggregating function
      - ^Can't use aggregate functions inside of aggregate
      - ^COUNT is the only function which can accept
      - ^Cannot specify both DISTINCT and
    reason: Aggregates belong in projections, and do not nest.
  - name: incomplete-function
    meaning: syntax
    message: ^('\w+' function requires a WHERE predicate|No eval expression given in reduce)
    reason: A quantifier needs its predicate, and reduce() its step.
  - name: projected-literal
    meaning: syntax
    message: ^Encountered unhandled type when trying to read map proj
    reason: A map projection starts with a variable.
  - name: inline-properties
    meaning: syntax
    message: ^Encountered unhandled type in inlined properties
    reason: A pattern's properties are a map literal, and a pattern is no value.

  # Scope
  - name: undefined-variable
    meaning: scope
    message: ^'.*' not defined$
    reason: The variable is not in scope.
  - name: redeclared-variable
    meaning: scope
    message:
      - ^Variable `.*` already declared
      - ^The bound .* can't be redeclared in a
      - ^The alias '.*' was specified for both a node and a relationship
    reason: A variable that is in scope cannot be introduced again.
  - name: empty-scope
    meaning: scope
    message: ^RETURN \* is not allowed when there are no variables
    reason: There is nothing to return.
  - name: duplicate-column
    meaning: scope
    message: '^Error: Multiple result columns with the same name'
    reason: Columns need different names.
  - name: order-by-hidden
    meaning: scope
    message: ^ORDER BY cannot reference variables not projected
    reason: After DISTINCT or an aggregation only the projected values exist.
  - name: missing-parameter
    meaning: value
    message: ^Missing parameters$
    reason: A parameter was given no value.

  # Types
  - name: type-mismatch
    meaning: type
    message: '^Type mismatch: expected '
    reason: An operand has the wrong type.
  - name: not-a-predicate
    meaning: type
    message: ^Expected boolean predicate\.
    reason: A filter must be boolean.
  - name: argument-count
    meaning: type
    message: ^(Received \d+ arguments(,| to function)|Procedure `.*` requires \d+ arguments)
    reason: The call has the wrong number of arguments.
  - name: delete-non-entity
    meaning: type
    message: ^(Delete type mismatch|DELETE can only be called on)
    reason: Only nodes, relationships and paths can be deleted.
  - name: update-non-entity
    meaning: type
    message:
      - "^Update error: alias '.*' did not resolve to a graph entity"
      - ^REMOVE operates on either
    reason: Only nodes and relationships can be updated; an update of null does nothing.
  - name: label-on-relationship
    meaning: type
    message: ^Label addition / removal can't be performed on an edge
    reason: Only nodes have labels.
  - name: merge-non-map
    meaning: type
    message: ^Cannot merge a map with a non-map value
    reason: Only a map can be added to a map.

  # Values
  - name: division-by-zero
    meaning: value
    message: ^Division by zero$
    reason: The divisor is zero.
  - name: literal-range
    meaning: value
    message: ^(Integer overflow|Float overflow|Invalid numeric value) '
    reason: The number does not fit into 64 bits.
  - name: merge-null
    meaning: value
    message: ^Cannot merge node using null property value
    reason: Null equals nothing, so MERGE could never find what it created.
  - name: property-value
    meaning: value
    message: ^Property values can only be of primitive types
    reason: Maps, entities and lists that hold them or null cannot be stored.
  - name: missing-endpoint
    meaning: value
    message: ^Failed to create relationship; endpoint was not found
    reason: One end of the new relationship is null or deleted.
  - name: deleted-entity
    meaning: value
    message: ^Attempted to access undefined attribute$
    reason: A deleted entity has no properties to read; openCypher makes that an error too.
  - name: row-count
    meaning: value
    message: ^(SKIP|LIMIT|Skip|Limit) (specified value of invalid type|operates only on
      non-negative)
    reason: SKIP and LIMIT take an integer that is not negative.
  - name: argument-range
    meaning: value
    message:
      - ^\w+ must be a non-negative integer
      - '^ArgumentError: step argument to range'
      - ^Invalid input - '.*' is not a valid argument, must be a number in the range
    reason: The argument is outside the function's domain.
  - name: bad-text
    meaning: value
    message: ^(Invalid regex, err=|Invalid UTF8 string)
    reason: The string is not a regular expression, or not UTF-8.
  - name: bad-point
    meaning: value
    message:
      - ^A point map should have 2
      - ^Did not find '(lat|long)itude' value
      - ^'latitude' and 'longitude' values
      - ^(lat|long)itude should be within
    reason: The map does not describe a place on Earth.
  - name: bad-vector
    meaning: value
    message: ^(vectorf\d+ expects an array of numbers|Vector dimension mismatch)
    reason: Vectors hold numbers, and only those of one length can be compared.
  - name: bad-temporal
    meaning: value
    message:
      - ^Failed to parse (date|datetime|time|duration)\b
      - ^unknown (date|time|datetime|duration) component
      - ^Invalid value for \w+ \(valid values
      - ^\w+ must be (specified|an integer value|a numerical value)
      - ^[\w/]+ cannot be specified with
      - ^datetime components map contains an unknown key
    reason: The string or map does not describe a date, time or duration.
  - name: schema-exists
    meaning: value
    message: ^(Attribute '.*' is already indexed|Constraint already exists)
    reason: An index or constraint can be created once.
  - name: constraint-violated
    meaning: value
    message: ^((unique|mandatory) constraint violation|Constraint creation failed)
    reason: The data breaks a constraint.
  - name: no-such-index
    meaning: value
    message: ^(ERR )?Unable to drop (index|constraint)
    reason: The script drops one that it has not created.
  - name: no-such-graph
    meaning: value
    message: ^ERR Invalid graph operation on empty key
    cause: schema-statement
    reason: The script drops a constraint before it has made a graph.
  - name: index-definition
    meaning: value
    message:
      - ^Index supports constraint
      - ^Can not override index configuration
      - ^Index configuration error
      - ^(?i:inv(al|la)id (vector )?index configuration)
      - ^(Label|Field) argument (can|must) be
      - ^Minimum number of arguments is
      - ^(Label|Field|Stopwords?|Language|Weight|Nostem|Phonetic) (is missing|is not supported|must
        be)
    reason: The index cannot be defined or dropped like this.
  - name: search-text
    meaning: value
    message: '^RediSearch: (Syntax error|Unknown field)'
    reason: The text is no full-text query on this index.
  - name: procedure-argument
    meaning: value
    message:
      - ^Invalid arguments for procedure
      - ^invalid argument to algo
      - ^invalid \w+ configuration
      - ^\w+ configuration(,| contains (unknown key|non-existent))
      - ^algo\.\w+ expects
      - ^sourceNode (and targetNode )?(is|are|must)
      - ^relDirection values must
      - ^(relTypes|maxLen|weightProp|costProp|maxCost|pathCount) must be
    reason: The procedure does not take this argument.
  - name: csv-input
    meaning: value
    message:
      - ^Error opening CSV URI
      - ^(?i:failed (to open CSV file|reading CSV|to read headers))
      - ^URI to CSV must
      - ^Unsupported URI
      - ^Error downloading file
      - ^CSV (empty column|row of unexp)
    reason: The file is missing, or is no CSV.
  - name: repeated-parameter
    meaning: unsupported
    message: ^Duplicated parameter
    reason: A parameter takes one value.
  - name: string-size
    meaning: unsupported
    message: ^String overflow
    reason: A string holds at most 2 GB.

  # What the engine says that it lacks
  - name: unknown-name
    meaning: unsupported
    message: ^(Unknown function '|Procedure `.*` (is not registered|does not yield output))
    cause: unlisted-function
    reason: The engine has no such function, procedure or output.
  - name: not-supported
    meaning: unsupported
    message:
      - ^(FalkorDB|RedisGraph) (does not currently support|currently only supports|support
        allShortestPaths only)
      - ^Invalid constraint command use the GRAPH.CONSTRAINT
    reason: The engine says that it lacks this.
  - name: subquery-import
    meaning: unsupported
    message: ^WITH imports in CALL \{\} must consist of only simple
    reason: A subquery's first WITH may only name outer variables.
  - name: reused-relationship
    meaning: unsupported
    message: ^Cannot use the same relationship variable
    reason: The engine cannot match a relationship that is already bound.
  - name: order-by-aggregate
    meaning: unsupported
    message: ^failed to map aggregation expression within ORDER BY
    reason: The engine sorts by an aggregate only through its alias, and says so.
  - name: hop-bounds
    meaning: unsupported
    message: (?i)^(Variable length path, )?maximum number of hops must be
    reason: The engine refuses an empty range of lengths.
  - name: shortest-path-shape
    meaning: unsupported
    message:
      - ^A shortestPath requires bound nodes
      - ^shortestPath (requires a path|does not support)
      - ^allShortestPaths\(\.\.\.\) does not support
      - ^Node filters may not be introduced in
      - ^Source and destination must already be resolved
    reason: Shortest paths need bound ends and one plain relationship.

  # The engine in Rust words these differently. They come from its source, at commit 4556d1050.
  - name: rust-syntax
    meaning: syntax
    message:
      - ', errCtx: .*, pos \d+$'
      - ^Invalid (input|escape sequence|unicode|numeric value at|parameter at)
      - ^Unterminated (string|escape|backtick)
      - ^query with more than one statement
      - ^(FOREACH body must contain|DISTINCT can only be used|COUNT\(DISTINCT \*\))
    reason: The parser refuses the text.
  - name: rust-scope
    meaning: scope
    message:
      - ^'.*' not defined; undefined attribute
      - ^Variable `.*` can't be redeclared
      - ^Duplicate yield field
    reason: The variable is not in scope, or is there already.
  - name: rust-type
    meaning: type
    message:
      - ^Type mismatch
      - ^Unexpected types for \w+ operator
      - ^Expected boolean predicate
      - ^(IN|Length) operator requires a list
      - ^(Skip|Limit) operator requires an integer
      - ^Missing argument \d+ for function
      - ^(Map key must be a string|Cannot set labels on non-node|Invalid usage of 'NOT')
      - ^Encountered unhandled type evaluating map projection
    reason: An operand has the wrong type.
  - name: rust-value
    meaning: value
    message:
      - '^ArgumentError: integer overflow'
      - ^Cannot merge relationship using null property value
      - ^(Parameter .* not found|Range too large|Invalid regex|vecf32 expects an array)
      - ^(point\(\) requires|(lat|long)itude must be a finite)
    reason: The operation is not defined for this value.
  - name: rust-temporal
    meaning: value
    message:
      - ^Invalid (ISO week|date|day|hour|minute|month|ordinal|quarter|second|time|week|year)
      - ^(Invalid number in duration|Unknown duration|Unsupported date string)
      - ^Duration (out of range|overflow|string must)
    reason: The string or map does not describe a date, time or duration.
  - name: rust-procedure-argument
    meaning: value
    message:
      - ^(maxDepth|maxIterations|nodeLabels|relationshipTypes|objective|weightAttribute) must be
      - ^(sampling(Seed|Size)|Source|Index options|The first argument of a procedure call) must be
      - ^(Relationship type|Weight attribute) .*does not exist
      - '^(Invalid objective|Unknown parameter: |Unsupported phonetic|algo\.maxFlow: )'
      - ^(fulltext query expects|Invalid argument type)
    reason: The procedure does not take this argument.
  - name: rust-limit
    meaning: unsupported
    message:
      - ^Query nesting exceeds the maximum depth
      - ^(A )?(allShortestPaths|shortestPath) (requires|supports at most|does not support)
      - ^filters on relationships in \w+ are not allowed
      - ^db\.idx\.\S+ is not supported in this version
    reason: The engine says that it lacks this.
  - name: new-function
    meaning: unsupported
    code: '.*'
    cause: new-function
    reason: A function that no table has may refuse an argument in words that no rule has.
