### Hints from a program's answers, from a crash, and from its time and memory.

short-input = the input `{ $text }`
some-bytes = an input of { $bytes } bytes
one-grid = a grid of { $rows } by { $columns }
some-grids = { $cells } cells, in grids of { $rows } by { $columns }

## Patterns in the answers

typical-mistake = your program answers like one that would { $mistake }.
wrong-after-another-test =
    each of these { $count } tests is right alone, and one is wrong after another. Look at what carries over from one
    test to the next.
answers-run-together =
    each of these { $count } tests is right alone, and together only their spaces and line breaks are wrong. Look at how
    each answer ends.
wrong-after-another-case =
    the case { $name } is right alone, and fails after another. LeetCode runs all its cases in one process, so a static
    or global variable keeps its value from one call to the next. Set it anew at the start of your function.
wrong-format =
    on all { $count } failing inputs tried, the output differs from the right one only by { $difference ->
        [case] the case of its letters
        [spaces] its spaces and line breaks
        [order] the order of its numbers, which are sorted in the right one
        [lines] further lines, such as debug output
       *[text] the text around its numbers
    }.
differs-at = It has `{ $own }` where the right one has `{ $right }`.
same-output =
    it prints { $output ->
        [none] nothing
       *[other] `{ $output }`
    } on all { $count } inputs tried, whatever the right answer is.
constant-offset =
    every answer{ $spared ->
        [none] { "" }
       *[other] { " " }other than `{ $spared }`
    } is off by the same amount: { $amount } too { $is_high ->
        [true] high
       *[false] low
    } on all { $count } inputs tried.
sides-swapped =
    it is right once the two sides in the header are swapped: that fixed { $count } failing inputs. Look at which side the
    statement gives first.
wrong-for-one-answer =
    it is wrong only when { $is_no_route ->
        [true] there is no route, and the answer
       *[false] the answer
    } is `{ $answer }`: it failed all { $wrong } such inputs, and passed all { $right } others.
right-on-squares-only =
    it is right on square grids only: it passed all { $squares } square ones, and failed { $wrong } of { $others } others.
    Look for rows and columns that are mixed up.
fails-from-some-size =
    it fails only from some size on: it passed all { $below } inputs with under { $least } { $unit ->
        [rows] rows
        [columns] columns
       *[either] rows or columns
    }, and failed { $wrong } of { $above } with more. Look at the sizes of arrays, and the depth of recursion.
reads-a-file =
    your program reads the file `{ $name }`: it behaves differently once that file exists. On a judge the input comes on
    standard input, and not from a file.
writes-a-file = your program wrote the file `{ $name }` and printed nothing. A judge reads the answer from standard output.

## A crash

crash =
    { $at } crashes with { $kind }{ $message ->
        [none] .
       *[other] { " " }({ $message }).
    }
bad-index =
    There `{ $table }` has a length of { $length }, and the index{ $index ->
        [none] { "" }
       *[other] { " " }`{ $index }`
    } is { $value }.
had-read-line =
    It had just read line { $number } of the input, which is { $text ->
        [none] blank
       *[other] `{ $text }`
    }.
had-read-past-the-end = It had read past the input's last line, which is line { $lines }.
recursion-too-deep =
    { $function }() calls itself at { $at }, and was at least { COUNT($depth) } calls deep when it ran out of stack, on { $size }.
recursion-circles =
    That is far more calls than there are cells, so it comes back to cells that it is already in. Mark a cell before the
    call goes on from it.
use-a-queue =
    Each step of the search is one call deeper, so a large open area or a long corridor causes this. Search with a queue,
    which needs no stack.
raise-the-recursion-limit = Or raise Python's limit, with `sys.setrecursionlimit(10**6)`.

## A step of C or C++ that has no defined meaning

index-out-of-range =
    { $at } uses the index { $index } in { $is_array ->
        [true] an array
       *[false] a container
    } whose length is { $length }.
index-past-the-end = { $at } uses an index past the end of a container.
no-return = { $at } begins a function that promises a value, but it ends without `return`.
takes-from-empty = { $at } takes from a container that is empty.
throws = { $at } throws { $kind } ({ $message }).
outside-an-array =
    { $at } { $writes ->
        [true] writes
       *[false] reads
    } outside { $name ->
        [none] an array
       *[other] `{ $name }`
    }.
uses-freed-memory =
    { $at } { $writes ->
        [true] writes
       *[false] reads
    } memory that has been given up, as through a reference to the front of a queue after `pop`.
uses-foreign-memory =
    { $at } { $writes ->
        [true] writes
       *[false] reads
    } memory that the program does not have, as with an index far outside an array.
out-of-stack = { $at } runs out of stack.
aborts = { $at } aborts the program.
undefined-step = { $at } has no defined meaning: { $report }.
reads-unset-variable =
    your program reads a local variable or array that it has not set: its answer changes with what that memory held
    before. Only a global or static one starts as zeros. Give each local one a value.

## Too much work

work-grows-too-fast =
    the work at { $at } grows as cells^{ TENTHS($own) }, and { $is_plain ->
        [true] the reference solution's
       *[false] that of one search
    } grows as cells^{ TENTHS($needed) }. On { $size } that line runs { COUNT($count) } times.
at-that-rate = At that rate it would run about { ROUGHLY($estimate) } times on { $size }.
work-outgrows-a-search =
    { $at } runs { COUNT($low_count) } times on { $low }, and { COUNT($count) } times on { $size }. That grows far faster
    than a search needs.
work-explodes =
    on { $size }, { $at } runs { COUNT($count) } times, and each further row and column multiplies that by about { TENTHS($factor) }.
calls = { $at } calls { $function }() { COUNT($turns) } times
loop-turns = the loop at { $at } turns { COUNT($turns) } times
block-runs = the block under { $at } runs { COUNT($turns) } times
repeated-work =
    a whole search or scan is done again and again: on { $size }, { $what }. Each time, { $busiest } runs about
    { COUNT($each) } times.
once-for-each =
    That is { $is_exact ->
        [true] once
       *[false] about once
    } for each of the { COUNT($amount) } { $things }.
all-cells = cells
cells-holding = cells that hold `{ $symbol }`
steps-of-the-answer = steps in the answer
do-it-once = Look for a way to do this work once, and not again each time.
recursion-revisits =
    { $function }() calls itself at { $at }, and ran at least { COUNT($turns) } times on { $size }. So it comes to the same
    states again and again.
queue-comes-once = A search with a queue comes to each only once.
loop-revisits =
    the loop at { $at } takes far more turns than a search needs: at least { COUNT($turns) } on { $size }, where { $inner }
    ran { COUNT($count) } times.
plain-runs-at-most = No line of the reference solution runs more than { COUNT($count) } times.
line-runs-too-often =
    { $at } ran at least { COUNT($count) } times, and no line of the reference solution runs more than { COUNT($plain) } times on
    the same input.
never-ends =
    the program seems never to end. On { $size }, { $what } before it is stopped. Look at what should end it.

## One costly line

milliseconds = { $amount } milliseconds
microseconds = { $amount } microseconds
slow-operation =
    { $at } takes { PERCENT($share) } of the time, because each run of it is slow. One run takes { $slow } on { $size }, and
    no more than { $quick } on { $small }. So something in this line goes through a whole collection, as { $language ->
        [java] `remove(0)` or `contains` on a list, or `+` on a long string
        [cpp] `erase` at the front of a vector, `find`, or copying or clearing a table
       *[py] `pop(0)` or `in` on a list, or copying a table
    } does.
most-time =
    { $at } takes more time than any other line: { PERCENT($share) } of { $has_ended ->
        [true] the run
       *[false] the time until it was stopped
    }.
ran-so-often = It ran { COUNT($count) } times, and took { $each } each time.
counts-are-normal =
    On smaller inputs, your lines run about as often as a right search needs. So look at what one run of this line does,
    such as copying a list or a string.
most-memory =
    { $at } takes more memory than any other line: { TENTHS($megabytes) } MB on { $size }, which is { PERCENT($share) } of
    what was measured. It ran { $count ->
        [one] once
       *[other] { COUNT($count) } times
    }.
heap-is-full = the heap was full at { $at }, when that line had run { COUNT($count) } times on { $size }.
