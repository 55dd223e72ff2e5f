### What the commands and the loop say.

error = error: { $reason }
note = note: { $note }
hint = hint: { $hint }
cannot-read = cannot read { $file }
cannot-write = cannot write { $file }
cannot-run = cannot run { $program }

## Naming a problem, a program and a language

ambiguous-problem = `{ $name }` could be any of { $names }
no-such-problem = there is no problem `{ $name }`; the nearest is `{ $nearest }`
add-brings-a-problem = `grid-course add` brings any other problem into your course, and `grid-course add --help` says how
problem-comes-first = expected a problem's name before { $file }, or both --reference and --generator
no-program = expected a PROGRAM, or `--` and a command
no-such-program = there is no file or crate { $file }; to run a command, put `--` before it
unknown-kind-of-file =
    expected a .{ $suffixes } file, or --language; to run any other program, put `--` before its command
unknown-language = expected one of { $names }
unknown-locale = expected ko or en
name-your-language = name your language, as in `--language python`
unclosed-quote = { $flag } has an unclosed quote
cannot-prepare = cannot prepare the { $role }

## A course's folder

not-a-course-folder =
    this is not a course's folder, so there is no file of yours here. Make one with
    `grid-course init my-course --language python` (or java, or c++), and go into it with `cd my-course`
file-names-no-language = { $file } should name a language: { $reason }
starters-written = Wrote { $count } starters in { $folder }. Any file that was there is as it was.
language-is-still = The folder's language is still { $old }. `grid-course language { $new }` changes it.
to-begin = To begin, type these two lines:
your-file-is-now = Your file for this problem is now { $file }.
course-language-changed = The course is now in { $language }. Your other files and your passes stay.
site-chosen =
    { $site ->
        [none] The loop now goes through all the problems.
       *[other] The loop now keeps to the problems from { $site }.
    }
locale-changed = This folder now speaks English.
loop-will-open-here = Type `grid-course` to work on it.
file-was-reset =
    { $file } holds the starter.{ $old ->
        [none] { "" }
       *[other] { " " }Your old program is in { $old }.
    }
cannot-judge-yet = warning: nothing can be judged yet, since { $reason }

## list, lesson, hint, solution, practice and show

list-header = # | problem | yours | chapter | title
chapter-name = { $name }
not-passed = { "" }
passed = passed
passed-and-edited = passed, and edited since
tried = tried
begun-again = begun again
passed-with-hints = passed, with hints
passed-after-the-solution = passed, after the solution
passed-in-a-mock-test = passed in a mock test
only-a-function =
    On { $site } you write only a function, with no `main`. It reads no input, and returns its answer.
    In C, Go or Kotlin, write a whole program that reads each argument from a line of JSON.
stated-limits = The limits are { $seconds } s and { $megabytes } MB.
our-limits = We allow { $seconds } s and { $megabytes } MB. These limits are ours, and those of { $site } may differ.
example = Example:
example-named = Example ({ $name }):
example-answer = Answer:
practice-file =
    { $is_new ->
        [true] Wrote { $file }.
       *[false] { $file } is yours, and stays as it is.
    } This command judges it, and does so on each save if you add --watch:
no-lesson =
    { $name } has no lesson. { $is_added ->
        [true] The chapters may help all the same: `grid-course list` names them.
       *[false] To give it one, write crates/{ $name }/lesson.md.
    }
now-try-it = Now try it yourself.
if-you-get-stuck = If you get stuck, `{ $invocation } hint { $name }` gives you a hint.
more-hints = That is hint { $number } of { $count }. Ask again for the next.
no-more-hints = There are no more hints. `{ $invocation } solution { $name }` shows the rest.
show-solution-anyway = You have not passed { $name } yet. Show its solution anyway? [y/N]
a-hint-gives-less-away = `{ $invocation } hint { $name }` gives away less.
no-plain-program = This problem has no plain program in { $language }.
plain-program-in-other-language = There is no plain program in { $wanted }, so this one is in { $language }.
the-input = The input:
the-answer = The answer:
no-sample = the problem has no sample, so name a file
saved-for-a-browser = Saved { $file }. A web browser can open it.

## The loop

problem-is = Problem { $number } of { $count } is { $name }: { $title }
passed-so-far = You have passed { $passed } of { $count }.
your-file-is = Your file is { $file }
loop-needs-a-terminal = Run `grid-course` in a terminal to have each save judged.
how-to-start =
    Press l to read { $is_in_exam ->
        [true] the statement. Then edit your file: each save is run on the samples.
       *[false] the lesson and the task. Then edit your file: each save is judged.
    }
key-label =
    { $action ->
        [lesson] lesson
        [statement] statement
        [hint] hint
        [run] run my input
        [page] page
        [more] full report
        [hunt] hunt
        [judge] judge
        [solution] solution
        [list] all problems
        [next] next problem
       *[quit] quit
    }
keys-for-reading = [Space] next page  [Up] [Down] scroll  [Esc] or [q] back
keys-for-choosing = Type to search.  [Up] [Down] move  [Enter] go there  [Esc] back
keys-for-typing = [Ctrl-D] run  [Home] start afresh  [Esc] back
scroll-position =
    Line { $last } of { $count }. { $is_at_end ->
        [true] This is the end.
       *[false] Space shows more.
    }
search-for = Search: { $text }
type-or-paste = Type or paste an input for your program:
press-k-to-keep = Press k to keep this input as a case, or r to change it.
job-is-running =
    { $task ->
        [judge] Judging your file.
        [hunt] Hunting for an input on which it fails.
        [run] Running your file.
       *[record] Recording your search for the page.
    } Esc stops this.
accepted = AC (accepted)
accepted-on-the-samples = AC (accepted) on the fixed cases, which is no pass
accepted-on-one-input = AC (accepted) on this one input, which is no pass
no-verdict = There is no verdict.
course-is-passed = You have passed the whole course. Well done!
problem-is-passed = You have passed! Press s to compare with the plain solution, or n for the next problem.
page-is-open =
    { $is_open ->
        [true] The page is { $file }. If no browser has opened it, open that file yourself.
       *[false] Open { $file } in a web browser.
    }
watch-needs-a-file = --watch needs a source file
waiting-for-a-save = waiting for the next save of { $file }; Ctrl-C ends

## run

type-your-input =
    Type or paste the input. Then press { $is_windows ->
        [true] Ctrl-Z and Enter
       *[false] Ctrl-D
    } on a line of its own.
run-needs-a-program = name your program, as in `--program main.py`
input-is-too-large = the input has more than { $megabytes } MB, which no legal one has
it-printed = Your function printed:
it-wrote-to-stderr = Your program wrote to stderr:
your-answer = Your answer:
the-right-answer = Our answer:
input-is-not-legal = no judge would give this input, so there is no answer to compare with: { $reason }
input-is-kept = The input is kept as { $file }, and will be judged first.
illegal-input-is-not-kept = Only a legal input can be kept as a case.

## Progress

progress =
    { $work }{ $count ->
        [0] { "" }
       *[other] : { COUNT($count) } inputs so far
    }
hunting = hunting
looking-for-smaller = looking for a smaller input
shrinking = shrinking the input
running-again = running it again
looking-for-the-cause = looking for the cause
watching-the-search = watching your search
running-with-checks = running it with checks
counting-lines = counting how often each line runs
measuring-growth = measuring how the work grows
trying-the-programs = compiling and trying the problem's programs

## The reports of judge and stress

cases-left = stopped here, so that you can fix this first; --all runs the other { $count }
passed-and-failed = { $passed } passed, { $failed } failed
small-inputs-passed = { $count } small generated inputs are all right
compiler-warned = The compiler warned of something that is often a bug:
printed-without-a-buffer = With no buffer to hold it back, this comes out before the program stops:
another-input =
    { $has_hints ->
        [true] It fails on this small input too, which the hint is about:
       *[false] It fails on this small input too:
    }
read-about-it = To read about this trap: { $invocation } lesson { $chapter }
failure-found = { $verdict } after { $count } inputs (seed { $seed }); { $ending }
ending-shrunk = shrunk
ending-costly = it is { $size }, and stays whole, since a smaller one may be fast enough
ending-whole = the smallest that the generator made
ending-out-of-time = shrinking hit its time cap of { $seconds } s, which --shrink-seconds raises
input-is-long = ({ $bytes } bytes in all; --save STEM writes them)
no-failure = no failure in { $count } inputs (seed { $seed }); the largest was { $size }
hunt-was-cut-short =
    time ran out after { $count } inputs (seed { $seed }), with up to { $untried } still to try. None had failed by
    then, but that does not clear the program. A larger --seconds lets the hunt finish.
no-legal-input =
    no legal input was tried{ $reason ->
        [none] { "" }
       *[other] : { $reason }
    }
right-by-luck =
    Every answer was right, but only by luck. A checked build fails on this input, after a step that has no defined
    meaning, so another compiler or a judge may give any verdict:
picture-needs-a-problem = --picture needs a problem's name, since its solution does the drawing
cannot-save-picture = cannot save the picture: { $reason }
save-exists = { $file } exists; choose another name for --save
save-has-no-folder = there is no folder { $folder } to save in
saved-input-alone = saved { $input } alone: it is too large for the naive solver
saved-case = saved { $input } and { $output }
saved-file = saved { $file }

## The page of a failure

page-heading = { $verdict } on { $name }, with the seed { $seed }

## The live page

page-no-replay = There is no replay. That needs a small input, and a search in Python, Java, C or C++ that runs to its end.
frame-caption =
    { $action ->
        [put] It puts in { $place }.
        [take] It takes out { $place }.
        [call] It calls itself for { $place }.
       *[return] The call for { $place } returns.
    }

## The command line. In English, clap writes these itself.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
argument-is-required = this argument is required: { $argument }
argument-is-repeated = '{ $argument }' can be given only once
argument-is-unknown = there is no command or argument '{ $argument }'
arguments-conflict = '{ $argument }' cannot be used with '{ $other }'
value-is-required = '{ $argument }' needs a value
value-is-invalid = invalid value '{ $value }' for '{ $argument }': { $reason }
try-help =
    { $similar ->
        [none] For more information, try '--help'.
       *[other] A similar name is '{ $similar }'. For more information, try '--help'.
    }

## add

bad-problem-name =
    `{ $name }` is no folder, and no name for a problem. A name begins with a lower-case letter, and has only those, digits
    and `-`, as in pg-154540
course-has-the-problem = the course has { $name } already. `grid-course go { $name }` turns to it
number-is-not-in-the-clone =
    { $clone ->
        [none] the course does not know where your clone of testcase-ac is. Name the folder once, as in
            `grid-course add ../testcase-ac/testcase/boj/{ $number }`
       *[other] { $clone } has no problem { $number }. If the clone has moved, name the problem's folder once more
    }. Without a clone, `grid-course add boj-{ $number }` takes the samples
clone-is-known = The course now knows this clone. Add a problem by its number, as in `grid-course add 3055`.
folder-holds-no-problem = { $folder } has no program and no case of testcase-ac's. Name one problem's folder, such as testcase/boj/3055
file-is-not-ordinary = { $file } is a link, a special file, or over { $megabytes } MB
helper-language-is-unknown = { $file } is in no language that the judge runs
paste-the-samples = Paste the samples as the site shows them, with their headings.
sample-is-empty = { $file } is empty, so it cannot be a sample. Save the file, and try again
paste-has-no-sample = the text has no heading such as "Sample Input" with one such as "Sample Output" after it. Use --sample IN OUT
waiting-for-the-browser = Waiting on port { $port }. Open a problem or a contest, and press Competitive Companion's button.
programs-will-run = The programs of { $name } will run on this machine with all your rights, now and whenever it is judged.
cannot-add = cannot add { $name }
on-the-case = on the case { $name }
label-reference = reference
answers-disagree = two answers that should both be right differ:
problem-has-no-case = { $name } has no case with an answer. `grid-course add { $name }` takes its samples
lacks-checker =
    { $name } may have several right answers, and has no checker, so only the reference's counts as right.
    `grid-course add { $name } --checker FILE` brings one.
problem-was-added =
    Added { $name }, with { $cases ->
        [one] 1 fixed case
       *[other] { $cases } fixed cases
    }. Your file is { $file }, and `grid-course go { $name }` turns the loop to it.
added-problem-is-not-drawn = { $name } is a problem that you added, and has no solution of ours to run or draw. `grid-course page { $name }` replays your search

## review, again and exam

review-chapters = Chapters
review-mistakes = Your mistakes, the most frequent first
review-due-heading = To solve again
review-nothing = Nothing yet.
review-chapter =
    { $chapter }: { $passed } of { $count } passed{ $helped ->
        [0] { "" }
       *[other] , { $helped } with help
    }{ $tried ->
        [0] { "" }
       *[other] , { $tried } more tried
    }
review-mistake =
    { $count ->
        [one] Once
       *[other] { $count } times
    }, in { $problems }{ $chapter ->
        [none] { "" }
       *[other] { " " }(chapter: { $chapter })
    }. The latest: { $message }
review-due =
    { $is_due ->
        [true] Due since { $date }
       *[false] Due on { $date }
    }: { $name }, { $title }
review-advice = `grid-course again` begins the first of those afresh, and keeps your old file.
nothing-is-due = no problem is due today. Name one, as in `grid-course again 2178`
exam-time-left = Mock test: { $minutes } min left.
exam-goes-on =
    The test is in { $folder }, and its clock is running. `grid-course exam` comes back to it, and
    `grid-course exam --finish` ends it.
exam-is-unfinished = a mock test has been begun. `grid-course exam` comes back to it, and `grid-course exam --finish` ends it
no-exam = no mock test is going on. `grid-course exam` begins one
exam-problem-was = { $question } was { $name }: { $title } (chapter: { $chapter })
exam-no-answer = No answer was saved in time.
exam-result = You have passed { $passed } of { $count }. The full reports are in { $file }, and your notebook has the results.
in-a-mock-test = in a mock test you have only the samples and your own inputs. Everything is judged in full at the end
