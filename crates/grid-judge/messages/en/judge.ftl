### Verdicts, and what goes with them.

verdict-in-full =
    { $verdict } ({ $verdict ->
       *[WA] wrong answer
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [RE] runtime error
        [OLE] output limit exceeded
    })
limits =
    limits: { $seconds } s of CPU time, { $megabytes } MB{ $is_heap ->
        [true] { " " }of heap
       *[false] { "" }
    }{ $origin ->
        [none] { "" }
       *[other] { " " }({ $origin })
    }
limits-with-extras = { $language }; the statement has { $seconds } s and { $megabytes } MB
limits-without-extras = { $language }; this problem gives no extras
our-own-limits = { $language }; these limits are ours, and those of { $site } may differ

## Why a run fails

wrong-answer = the answer is wrong
refused = { $reason }
wrote-too-much = wrote more than { $megabytes } MB
used-too-much-memory = used more than { $megabytes } MB
ended-late = ran for more than { $limit } s: it ended after { HUNDREDTHS($seconds) } s, { PERCENT($excess) } over
ran-too-long = ran for more than { $limit } s
waited-too-long = slept or waited for more than { TENTHS($seconds) } s
no-such-function = { $wanted }, and your program has no such function
wanted-function =
    { $site } calls `{ $head }`{ $owner ->
        [class] { " " }in the class `Solution`
        [impl] { " " }in `impl Solution`
       *[none] { "" }
    }
exit-code = exit status: { $number }
failed =
    { $status }{ $cause ->
        [memory] : memory that is not the program's, as by an index out of range or endless recursion
        [stack] : the stack is full, as by endless recursion
        [abort] : the program stopped itself, as after a failed assertion or an uncaught exception
        [arithmetic] : arithmetic that has no result, as a division by zero
        [library] : Windows did not find a DLL that it needs, or found another version of it first on PATH
        [unreachable] : code that was not to be reached, as past the end of a function without its return
       *[none] { "" }
    }
thread-crashed = a thread crashed, and the program ended without it

## An answer beside the right one

label-input = input
label-expected = expected
label-actual = actual
label-checker = checker
label-one-answer = one right answer
label-printed = printed
nothing-printed = (nothing)
lines-left-out = (at least { COUNT($count) } more lines are left out here)
no-word = nothing
expected-and-got = expected { $expected }, got { $actual }
first-difference = the first difference is in line { $line }, column { $column }
hidden-character =
    your output has { $kind ->
        [null] an invisible null character
        [escape] an invisible escape character, as colour codes have
        [mark] an invisible byte order mark
        [no-width] an invisible character of no width
        [no-break] a no-break space, which is no ordinary space
        [filler] an invisible Hangul filler
        [byte] a byte that is not UTF-8
        [dash] a dash that is no ordinary minus sign
        [full-width] a full-width character
        [space] a space of a special kind
       *[control] an invisible control character
    } ({ $point }) in line { $line }, column { $column }

## Building a program

compile-error = cannot compile { $file }
compiler-warning = { $warning }
bracket-is-open = { $file } ends before a bracket is closed
no-main-class = no class has a method `main`
tool-is-missing = { $language } needs `{ $tool }`. { $advice }
tool-is-broken =
    the tool for { $language } does not work, which is no fault of your program. The one that was found is { $tool }.
    { $advice }. What went wrong: { $complaint }
how-to-install =
    Install it from { $language ->
        [rust] rustup.rs
        [java] adoptium.net, which has the JDK
        [kotlin] kotlinlang.org
        [python] python.org
        [pypy] pypy.org
        [javascript] nodejs.org
        [go] go.dev
       *[c] { $system ->
            [windows] msys2.org, with `pacman -S mingw-w64-ucrt-x86_64-gcc`, and put its ucrt64\bin on PATH
            [macos] Apple, with `xcode-select --install`
           *[linux] your system's package g++
        }
    }, or name another in the variable { $variable }
java-is-too-old = it is older than the `javac` that compiled your program

## Cases and helpers

bad-case = bad case { $name }: { $reason }
argument-is-missing = cannot read `{ $name }`: the input ends before it
argument-is-no-json = cannot read `{ $name }`: line { $line }, column { $column } is no JSON
argument-has-wrong-type = line { $line }: expected `{ $name }` to be of the type { $kind }
answers-do-not-match = bad case { $name }: its input has { $tests } tests, and its output has { $answers } answers in JSON
no-legal-case = no case is legal under --strict:
helper-failed =
    { $role ->
        [generator-or-solution] the solution refuses what the generator made, so one of them is wrong
        [solution] the problem's own solution failed
       *[other] the { $role } failed
    }: { $reason }
on-this-input = on this input:
checker-refuses-the-answer = the checker failed: it refuses the right answer too
validator-refuses = the validator refuses it with { $reason }
generator-failed = the generator failed with the seed { $seed }: { $reason }
generator-is-silent = the generator printed nothing with the seed { $seed }
reference-is-silent =
    the reference printed nothing on any of { $count } inputs. It has to be a whole program, which reads its input and
    prints its answer

## Notes

experiment-failed =
    cannot { $experiment ->
        [search] watch your search
        [counts] count how often each line runs
       *[crash] check your program line by line
    }: { $reason }
needs-sanitizers = it takes a compiler with sanitizers, such as clang, or g++ on Linux or under WSL
needs-gcov = it takes gcov, which comes with gcc, or llvm-cov for clang. The variable GCOV can name it
class-is-not-main =
    your `main` is in the class `{ $class }`. That runs here, but Baekjoon wants the class `Main`, in no package
no-sanitizer =
    LeetCode builds C++ with AddressSanitizer, and your compiler has none. So a read past an array may pass here,
    and be a runtime error there.
stand-in-is-lacking =
    the site provides `{ $name }`, and our stand-in for its library does not. That is no fault of your program. To
    judge it here, install the library: `{ $command }`
timeout-did-not-repeat =
    on { $count } of the inputs, a TLE did not repeat and was not counted: the program is close to the limit, or not
    deterministic
time-was-extended =
    on { $count } of the inputs, your program went over the limit of { $limit } s but was allowed three times the reference
    solution's time on this machine. At worst it took { TENTHS($own) } s, where the reference solution took { TENTHS($plain) } s
plain-program-takes =
    the reference solution takes { HUNDREDTHS($seconds) } s on that input here, and yours was allowed at least three times as much
needs-pypy =
    even the reference solution goes over the limit under CPython here, so submit with PyPy; `--language pypy` tries that
left-out = left out { $name }, which a judge would not give: { $reason }
no-generator = no largest cases, for want of a generator; `{ $command }` says what to add
lacks-reference =
    { $name } has no reference, and its samples alone give no pass. With a right program,
    `grid-course add { $name } --reference FILE` brings the answers to your own inputs.
lacks-generator =
    { $name } has no generator, and so gives no pass. With a program that prints an input for a seed,
    `grid-course add { $name } --generator FILE` brings counterexamples.
lacks-validator =
    nothing checks whether an input of { $name } is legal, so no counterexample is shrunk.
    `grid-course add { $name } --validator FILE` brings that.
wrote-to-stderr = on { $count } of the right answers the program also wrote to stderr, which a judge ignores: { $text }
function-printed = what the function prints is no part of its answer. On { $name }:
skipped-inputs = skipped { $count } generated inputs that are not legal; of the first: { $reason }
not-deterministic = the program is not deterministic: { $same } of { $runs } reruns failed in the same way
not-saved = this result has not been saved: { $reason }
