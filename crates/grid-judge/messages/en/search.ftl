### Hints about the learner's own search.

## Places and moves

source-line = { $file }:{ $line }
cell = row { $row }, column { $column }
cell-on-floor = floor { $floor }, row { $row }, column { $column }
point = the point { $number }
in-layer = { $place } (by the rules, "{ $layer }")
with-entry = { $place } (your entry { $entry })
two-pieces = { $one } at { $first } and { $other } at { $second }
way =
    { $length } { $direction ->
        [earlier] floor back
        [later] floor on
        [up] up
        [down] down
        [left] left
       *[right] right
    }
both = { $first } and { $second }
no-way = of staying in place
drawing-legend =
    { $legend ->
        [step] The step goes from ( ) to [ ].
        [tables] Yours is on the left, and the right one beside it.
       *[cell] That cell is marked [ ].
    } Rows and columns count from 0.
in-the-search = This is in the search "{ $title }".
for-example = On this input, { $finding }
has-value = `{ $name }` is { $value }
condition-was =
    In line { $line }, `{ $text }` was { $is_true ->
        [true] true
       *[false] false
    }{ $values ->
        [none] .
       *[other] , because { $values }.
    }
stored-by = Line { $line } had written to `{ $cell }`.
had-overwritten = Earlier, line { $line } had written { $value } to that cell of `{ $table }`.
character-is-no-number = The character '{ $digit }' is not the number { $digit }.

## A step that no move allows

step-outside = { $at } steps from { $from } to { $to }, which lies outside the grid.
negative-index-wraps = In Python a negative index counts from the end, so the search comes back in on the other side.
wraps-around = A step { $way } would lead there if it passed the edge and came back in on the other side.
step-onto-closed-cell =
    { $at } steps from { $from } to { $to }. The input has `{ $symbol }` there, and the rules do not allow that step.
enters-every = It enters every cell that holds `{ $symbol }` as if that were open.
no-such-move = { $at } steps from { $from } to { $to }. That is { $way }, and the problem has no such move.
goes-on-too-far = { $at } steps from { $from } to { $to }. The step begins at a distance of { $distance }, and by the rules the search does not go on from there.
illegal-step = { $at } goes from { $from } to { $to }, and no move of the rules leads there.
route-is-in-layer = By the rules, the route up to there has led to the state "{ $layer }".
marks-unreached-cell = { $at } writes to { $place }, and no move leads there from any cell that it has reached before.

## A legal move that is never made

never-moves = the search at { $at } never leaves its start.
missing-move = { $at } never makes the move { $way }.
missing-edge =
    { $at } never steps onto the { $is_last ->
        [true] last
       *[false] first
    } { $axis }.
missing-symbol = { $at } never steps onto a cell that holds `{ $symbol }`.
missing-layer = { $at } never reaches a state that the rules call "{ $layer }".
needed-here = On this input it has to step from { $from } to { $to }.
missing-step = the search at { $at } comes to { $from }, and does not go on to { $to }, as it should.
false-start = { $at } begins the search at { $place }. By the rules, no search begins there on this input.
missing-start = { $place } is a start too, and { $at } never puts it in.
keeps-one-start =
    It searches only from the { $is_last ->
        [true] last
       *[false] first
    } start. Put all the starts into one queue.
group-again = { $at } begins a search at { $place }, in a group that an earlier search has already covered.
missing-group = { $at } never begins a search in the group of { $place }.
start-is-the-goal =
    your search at { $at } does not notice when its start is already a goal, as { $place } is here. It answers like a search
    that tests only the neighbours.
stops-early =
    the search at { $at } stops after it has taken out { $place }, with { $left ->
        [one] 1 entry
       *[other] { $left } entries
    } still waiting.
goes-past-the-goal = the search at { $at } comes to the goal at { $place }, and goes on as if that were not the goal.

## The order of the search

search-for-each-start =
    { $at } comes to { $place } at a distance of { $own } from one start. From another start, by way of { $by }, the
    distance is { $right }, but that start has a search of its own.
start-together = Put all the starts into one queue before the search begins.
farther-first =
    { $at } comes to { $place } at a distance of { $own }, from { $from }. The shortest is { $right }, by way of { $by },
    but the farther of those two had its turn first.
cheaper-route-lost =
    { $at } comes to { $place } at a cost of { $own }, from { $from }. The route by way of { $by } costs { $right }, and
    it never takes the place of the first.
recursion-goes-deep =
    { $function }() follows one route to its end before it tries another. A queue takes the nearest state first.
cheapest-first =
    Moves differ in cost here, so the cheapest entry has to leave first. Use a heap, or put a free move at the front of a deque.
keep-the-cheaper-route =
    Moves differ in cost here, so the first route to a state need not be the best. Let a cheaper one replace it.
oldest-first = The entry that went in first has to come out first.

## Marks

seen-in-another-layer = { $at } never takes up { $state }. Your search had been to the same cell before, as { $earlier }.
mark-each-layer = The two are different states, so each needs a mark of its own.
wrong-layer =
    { $at } steps from { $from } to { $to }, and { $changes ->
        [true] leaves number { $position } of the entry as it was. By the rules, this step changes the state to
       *[false] changes number { $position } of the entry. By the rules, the state stays
    } "{ $layer }".
unusual-layer =
    { $at } puts in { $to }, whose number { $position } is { $held }. By the rules, that route leads to the state "{ $layer }",
    for which your program elsewhere has { $usual }.
enters-again = { $at } puts in { $place } a second time, from { $from }, and the search handles it again.
mark-on-entering = Mark a cell as it goes into the queue, so that no other neighbour can put it in again.
mark-the-start = That cell is a start. Mark it as it goes in, like any other.
writes-another-cell = { $at } writes to `{ $cell }` as the search puts in { $place }, and that is another cell.
seen-on-a-small-input = This was seen on { $size }, and such repeats multiply on a larger input.

## Distances, and one search after another

wrong-distance =
    { $at } gives { $to } the number { $held }. The step comes from { $from }, which has { $before }, and it costs
    { $cost }. So the number should be { $right }.
every-step-adds = Every step { $way } adds { $cost }.
wrong-level =
    the loop at { $at } takes out { $place } in its round { $round }, and by its distance that cell belongs to round { $right }.
    A round must take just the entries that were waiting when it began.
wrong-start = { $at } begins the search at { $own }. By the rules it begins at { $right }.
wrong-next-start =
    { $at } begins search number { $number } at { $own }. By the rules, the search before it ({ $title }) ends at
    { $right }. So your program chose another cell to go to.
search-too-many = { $at } begins one more search, at { $own }. By the rules, the one before it ({ $title }) finds nothing, and is the last.

no-search =
    on this input your program gives its answer, and the search at { $at } never begins. It does begin on the inputs
    that your program gets right. Look at what decides whether to search.

## The search is right

search-is-right = your search at { $at } visits the right cells on this input.
reaches-the-goal = It holds { $held } for the goal, whose distance by the rules is { $distance }.
finds-no-route = It does not reach the goal, and there is indeed no route.
reaches-the-right-cells = It reaches each cell that can be reached, and no other.
reaches-every-cell = The numbers that it holds for them grow as their distances do.
finds-every-group =
    { $count ->
        [0] There is no group to find.
        [one] It finds the one group, whole.
       *[other] It finds all { $count } groups, each of them whole.
    }
every-search-is-right = Each of its { $count } searches comes to the right result.
look-at-the-answer =
    So look at what is counted beside it, and at how the answer is made{ $at ->
        [none] .
       *[other] { " " }for { $at }.
    }
wrong-cell =
    { $at ->
        [none] no assignment writes to `{ $table }` at { $place }, so it keeps { $own }
       *[other] { $at } is the last line to write to `{ $table }` at { $place }, and it writes { $own }
    }. The right answer has { $right } there.
tables-differ =
    the search at { $at } first differs from the right one at { $place }: { $own ->
        [none] it never comes there
       *[other] it has { $own } there
    }, and the right one { $right ->
        [none] never does
       *[other] has { $right }
    }. The cause was not found.
comes-where-the-reference-does-not =
    your search first differs from the reference's at the cell { $cell }. { $at } { $from ->
        [none] begins there
       *[other] steps there from { $from }, as its step number { $own }
    }, and the reference { $right ->
        [none] does not come there
       *[other] needs { $right } steps to come there
    }.
misses-what-the-reference-reaches =
    your search first differs from the reference's at the cell { $cell }. The reference { $from ->
        [none] begins there
       *[other] steps there from { $from }, as its step number { $right }
    }, and { $at } { $own ->
        [none] does not come there
       *[other] needs { $own } steps to come there
    }.
writes-another-value =
    { $round ->
        [none] your table first differs from the reference's when { $at } writes { $own } to `{ $cell }`. In the
            reference's, that cell becomes { $right }.
       *[other] your grid first differs from the reference's after round { $round } of { $at }. Then `{ $cell }` is { $own },
            and the reference has { $right } there.
    }
goes-with-the-failures = The two differ on { $differing } of { $failing } inputs that you fail, and agree on { $agreeing } that you pass.

extra-output =
    { $at } prints `{ $text }`, which is no part of the answer. Without the text of { $lines ->
        [one] that line
       *[other] these { $lines } lines
    }, the output is right on { $count } of { $failing } failing inputs.

foreign-sign =
    { $at } prints `{ $text }`, and no right answer that was seen has a `{ $sign }` in it. A judge takes all that is
    printed for the answer, so send debugging prints to stderr.
space-as-a-digit =
    { $at } puts -16 into `{ $table }`. That is the code of a space, minus that of '0'. The numbers of a row have spaces
    between them, so split the row, and do not take it one character at a time.

## Nothing was proved

nothing-proved = no cause was proved. { $checked } Try the failing input by hand.
also-undefined = { $finding } It does that on inputs that you pass too, so it may not be why this answer is wrong.
language-is-not-watched = A search can be watched only in a source file in Python, Java, C or C++.
nothing-was-recorded = Your search could not be recorded on a small input that it fails.
there-are-no-rules = This problem has no rules to hold your search against.
no-search-was-seen = No queue, recursion or table of yours could be read as a search over this grid.
search-is-unlike-ours = No step of your search goes with your wrong answers alone.
