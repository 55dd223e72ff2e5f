### Translated from the English with the checksum 222dc9aa

verdict-in-full =
    { $verdict } ({ $verdict ->
       *[WA] 틀렸습니다
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [RE] 런타임 에러
        [OLE] 출력 초과
    })
limits =
    제한: CPU 시간 { $seconds }초, { $is_heap ->
        [true] 힙
       *[false] 메모리
    } { $megabytes } MB{ $origin ->
        [none] { "" }
       *[other] { " " }({ $origin })
    }
limits-with-extras = { $language }, 문제의 제한은 { $seconds }초와 { $megabytes } MB
limits-without-extras = { $language }, 이 문제에는 추가 시간이 없음
our-own-limits = { $language }, 이 제한은 여기서 정한 것이라 { $site }의 제한과 다를 수 있음

wrong-answer = 답이 틀렸습니다
refused = { $reason }
wrote-too-much = { $megabytes } MB보다 많이 출력했습니다
used-too-much-memory = 메모리를 { $megabytes } MB보다 많이 썼습니다
ended-late = 제한인 { $limit }초를 { PERCENT($excess) } 넘겨 { HUNDREDTHS($seconds) }초 만에 끝났습니다
ran-too-long = { $limit }초보다 오래 실행되었습니다
waited-too-long = { TENTHS($seconds) }초보다 오래 잠들거나 기다렸습니다
no-such-function = { $wanted }. 그런데 프로그램에 그런 함수가 없습니다
wanted-function =
    { $site }에서는 { $owner ->
        [class] `Solution` 클래스의{ " " }
        [impl] `impl Solution` 안의{ " " }
       *[none] { "" }
    }`{ $head }` 함수를 호출합니다
exit-code = 종료 코드 { $number }
failed =
    { $status }{ $cause ->
        [memory] : 프로그램의 것이 아닌 메모리에 접근했습니다. 범위를 벗어난 인덱스나 끝없는 재귀가 흔한 원인입니다
        [stack] : 스택이 가득 찼습니다. 끝없는 재귀가 흔한 원인입니다
        [abort] : 프로그램이 스스로 멈췄습니다. 실패한 assert나 잡지 않은 예외가 흔한 원인입니다
        [arithmetic] : 0으로 나누기처럼 결과가 없는 연산을 했습니다
        [library] : 필요한 DLL이 없거나, PATH에서 다른 버전의 DLL을 먼저 찾았습니다
        [unreachable] : return 없이 함수가 끝날 때처럼, 도달하면 안 되는 코드에 도달했습니다
       *[none] { "" }
    }
thread-crashed = 스레드 하나가 에러로 죽었고, 프로그램은 그대로 끝났습니다

label-input = 입력
label-expected = 정답
label-actual = 내 출력
label-checker = 채점기
label-one-answer = 정답의 예
label-printed = 출력
nothing-printed = (없음)
lines-left-out = (여기서 { COUNT($count) }줄 이상 생략)
no-word = 없음
expected-and-got = 정답 { $expected }, 내 출력 { $actual }
first-difference = { $line }번째 줄의 { $column }번째 글자에서 처음 달라집니다
hidden-character =
    출력의 { $line }번째 줄 { $column }번째 글자({ $point })에 { $kind ->
        [null] 보이지 않는 널 문자가
        [escape] 색상 코드에 쓰이는, 보이지 않는 이스케이프 문자가
        [mark] 보이지 않는 바이트 순서 표시(BOM)가
        [no-width] 폭이 없어 보이지 않는 문자가
        [no-break] 보통 공백이 아닌 줄 바꿈 없는 공백이
        [filler] 보이지 않는 한글 채움 문자가
        [byte] UTF-8이 아닌 바이트가
        [dash] 보통 빼기 기호가 아닌 줄표가
        [full-width] 전각 문자가
        [space] 특수한 공백이
       *[control] 보이지 않는 제어 문자가
    } 있습니다

compile-error = 컴파일 에러: { $file }
compiler-warning = { $warning }
bracket-is-open = { $file } 파일이 괄호를 닫기 전에 끝납니다
no-main-class = `main` 메서드가 있는 클래스가 없습니다
tool-is-missing = { $language }에는 `{ $tool }` 프로그램이 필요합니다. { $advice }
tool-is-broken =
    { $language } 도구가 동작하지 않습니다. 내 코드의 잘못이 아닙니다. 찾은 도구는 { $tool }입니다. { $advice }.
    에러 내용: { $complaint }
how-to-install =
    { $language ->
        [rust] rustup.rs에서
        [java] adoptium.net에서 JDK를
        [kotlin] kotlinlang.org에서
        [python] python.org에서
        [pypy] pypy.org에서
        [javascript] nodejs.org에서
        [go] go.dev에서
       *[c] { $system ->
            [windows] msys2.org의 MSYS2에서 `pacman -S mingw-w64-ucrt-x86_64-gcc` 명령으로(ucrt64\bin 폴더는 PATH에 추가)
            [macos] `xcode-select --install` 명령으로
           *[linux] g++ 패키지로
        }
    } 설치하거나, { $variable } 환경 변수에 다른 프로그램을 지정하세요
java-is-too-old = 코드를 컴파일한 `javac`보다 오래된 버전입니다

bad-case = { $name } 케이스가 잘못되었습니다: { $reason }
argument-is-missing = `{ $name }` 인자가 나오기 전에 입력이 끝납니다
argument-is-no-json = `{ $name }` 인자를 읽을 수 없습니다. { $line }번째 줄의 { $column }번째 글자가 JSON에 맞지 않습니다
argument-has-wrong-type = { $line }번째 줄: `{ $name }` 인자는 { $kind } 타입이어야 합니다
answers-do-not-match = { $name } 케이스가 잘못되었습니다: 입력에는 테스트가 { $tests }개인데, 출력에는 JSON 답이 { $answers }개입니다
no-legal-case = 문제의 조건(--strict)에 맞는 케이스가 없습니다.
helper-failed =
    { $role ->
        [generator-or-solution] 생성기가 만든 입력을 풀이가 거부하므로, 둘 중 하나가 틀렸습니다
        [solution] 문제의 자체 풀이가 실패했습니다
       *[other] { $role } 프로그램이 실패했습니다
    }: { $reason }
on-this-input = 그때의 입력:
checker-refuses-the-answer = 채점기가 정답까지 거부합니다
validator-refuses = 검증기가 거부했습니다: { $reason }
generator-failed = 생성기가 시드 { $seed }에서 실패했습니다: { $reason }
generator-is-silent = 생성기가 시드 { $seed }에서 아무것도 출력하지 않았습니다
reference-is-silent =
    기준 프로그램이 입력 { $count }개에서 아무것도 출력하지 않았습니다. 입력을 읽고 답을 출력하는 완전한 프로그램이어야 합니다

experiment-failed =
    { $experiment ->
        [search] 탐색을 지켜볼
        [counts] 줄마다 실행 횟수를 셀
       *[crash] 프로그램을 한 줄씩 검사할
    } 수 없습니다: { $reason }
needs-sanitizers = 새니타이저가 있는 컴파일러가 필요합니다. clang이나, Linux 또는 WSL의 g++가 그렇습니다
needs-gcov = gcc에 딸린 gcov나, clang의 llvm-cov가 필요합니다. GCOV 환경 변수로 지정할 수 있습니다
class-is-not-main =
    `main` 메서드가 `{ $class }` 클래스에 있습니다. 여기서는 실행되지만, 백준에서는 패키지 없는 `Main` 클래스여야 합니다
no-sanitizer =
    LeetCode는 C++ 코드를 AddressSanitizer로 빌드하는데, 이 컴파일러에는 그 기능이 없습니다. 그래서 배열 밖을 읽어도
    여기서는 통과하고, 사이트에서는 런타임 에러가 날 수 있습니다.
stand-in-is-lacking =
    사이트에는 `{ $name }` 기능이 있지만, 여기서 대신 쓰는 라이브러리에는 없습니다. 프로그램의 잘못은 아닙니다.
    여기서 채점하려면 라이브러리를 설치하세요: `{ $command }`
timeout-did-not-repeat =
    입력 { $count }개에서 시간 초과가 다시 나지 않아 세지 않았습니다. 프로그램이 제한에 아슬아슬하거나, 실행할 때마다
    다르게 동작합니다
time-was-extended =
    입력 { $count }개에서 제한인 { $limit }초를 넘겼지만, 이 컴퓨터에서 모범 코드가 걸리는 시간의 세 배까지 허용했습니다.
    가장 오래 걸린 것은 { TENTHS($own) }초이고, 그때 모범 코드는 { TENTHS($plain) }초였습니다
plain-program-takes =
    이 컴퓨터에서 모범 코드는 그 입력에 { HUNDREDTHS($seconds) }초가 걸리며, 내 프로그램에는 그 세 배 이상을 허용했습니다
needs-pypy =
    이 컴퓨터의 CPython에서는 모범 코드도 제한을 넘으니 PyPy로 제출하세요. `--language pypy` 옵션으로 시험할 수 있습니다
left-out = { $name } 케이스는 문제의 조건에 맞지 않아 뺐습니다. { $reason }
no-generator = 생성기가 없어서 가장 큰 케이스가 없습니다. 무엇을 추가할지는 `{ $command }` 명령이 알려 줍니다
lacks-reference =
    { $name } 문제에는 정답 코드가 없고, 예제만으로는 통과로 기록하지 않습니다. 정답 코드를
    `grid-course add { $name } --reference FILE` 명령으로 추가하면 내 입력의 정답도 알 수 있습니다.
lacks-generator =
    { $name } 문제에는 생성기가 없어서 통과로 기록하지 않습니다. 시드를 받아 입력을 출력하는 프로그램을
    `grid-course add { $name } --generator FILE` 명령으로 추가하면 반례를 찾아 줍니다.
lacks-validator =
    { $name } 문제에는 입력이 올바른지 확인할 검증기가 없어서 반례를 줄이지 않습니다.
    `grid-course add { $name } --validator FILE` 명령으로 추가할 수 있습니다.
wrote-to-stderr = 맞힌 케이스 { $count }개에서 표준 에러에도 출력했습니다. 채점에는 영향이 없습니다: { $text }
function-printed = 함수가 출력하는 내용은 답에 들어가지 않습니다. { $name } 케이스의 출력:
skipped-inputs = 생성한 입력 중 조건에 맞지 않는 { $count }개를 건너뛰었습니다. 첫 번째의 이유: { $reason }
not-deterministic = 프로그램이 실행할 때마다 다르게 동작합니다. 다시 실행한 { $runs }번 중 { $same }번만 똑같이 실패했습니다
not-saved = 이 결과는 저장되지 않았습니다: { $reason }
