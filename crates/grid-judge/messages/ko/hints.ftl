### Translated from the English with the checksum 65bd6d68

short-input = 입력 `{ $text }`
some-bytes = { $bytes }바이트 입력
one-grid = { $rows }×{ $columns } 격자
some-grids = { $rows }×{ $columns } 격자 여러 개(모두 { $cells }칸)

typical-mistake = { $mistake } 프로그램과 같은 답을 냅니다.
wrong-after-another-test =
    이 테스트 { $count }개는 하나씩 실행하면 모두 맞지만, 이어서 실행하면 틀립니다. 앞 테스트의 값 가운데 다음
    테스트까지 남는 것이 있는지 살펴보세요.
answers-run-together =
    이 테스트 { $count }개는 하나씩 실행하면 모두 맞고, 이어서 실행하면 공백과 줄 바꿈만 틀립니다. 답마다 끝에 무엇을 출력하는지 살펴보세요.
wrong-after-another-case =
    { $name } 케이스는 혼자 실행하면 맞지만, 다른 케이스 뒤에서는 틀립니다. LeetCode는 모든 케이스를 한 프로세스에서
    실행하므로, static 변수와 전역 변수의 값이 다음 호출까지 남습니다. 함수가 시작할 때 새로 초기화하세요.
wrong-format =
    시험한 반례 { $count }개 모두에서, 출력이 정답과 다른 점은 { $difference ->
        [case] 대소문자
        [spaces] 공백과 줄 바꿈
        [order] 정답에서는 정렬되어 있는 수들의 순서
        [lines] 디버깅 출력 같은 추가된 줄
       *[text] 수 앞뒤의 글자
    }뿐입니다.
differs-at = 정답에서 `{ $right }`인 자리에 `{ $own }` 부분을 출력합니다.
same-output =
    정답이 무엇이든, 시험한 입력 { $count }개에서 모두 { $output ->
        [none] 아무것도 출력하지 않습니다
       *[other] `{ $output }`만 출력합니다
    }.
constant-offset =
    시험한 입력 { $count }개에서 { $spared ->
        [none] { "" }
       *[other] `{ $spared }` 이외의{ " " }
    }답이 모두 정답보다 { $amount }만큼 { $is_high ->
        [true] 큽니다
       *[false] 작습니다
    }.
sides-swapped =
    첫 줄의 두 크기를 서로 바꾸면 반례 { $count }개가 맞습니다. 문제에서 가로와 세로 중 무엇을 먼저 주는지 살펴보세요.
wrong-for-one-answer =
    { $is_no_route ->
        [true] 경로가 없어서 답이
       *[false] 답이
    } `{ $answer }`인 입력에서만 틀립니다. 그런 입력 { $wrong }개는 모두 틀렸고, 나머지 { $right }개는 모두 맞았습니다.
right-on-squares-only =
    정사각형 격자에서만 맞습니다. 정사각형 { $squares }개는 모두 맞았고, 나머지 { $others }개 중 { $wrong }개는 틀렸습니다.
    행과 열을 뒤바꿔 쓴 곳이 있는지 살펴보세요.
fails-from-some-size =
    어느 크기부터만 틀립니다. { $unit ->
        [rows] 행이
        [columns] 열이
       *[either] 행과 열이
    } { $least }개 미만인 입력 { $below }개는 모두 맞았고, 나머지 { $above }개 중 { $wrong }개는 틀렸습니다. 배열의 크기와
    재귀의 깊이를 살펴보세요.
reads-a-file =
    프로그램이 `{ $name }` 파일을 읽습니다. 그 파일이 있으면 다르게 동작합니다. 채점 사이트는 입력을 파일이 아니라
    표준 입력으로 줍니다.
writes-a-file = 프로그램이 `{ $name }` 파일에만 쓰고 아무것도 출력하지 않았습니다. 채점 사이트는 표준 출력에서 답을 읽습니다.

crash =
    { $at }에서 { $kind } 에러가 납니다{ $message ->
        [none] .
       *[other] ({ $message }).
    }
bad-index =
    그때 `{ $table }`의 길이는 { $length }인데, 인덱스{ $index ->
        [none] { "" }
       *[other] { " " }`{ $index }`
    }의 값은 { $value }입니다.
had-read-line =
    바로 앞에서 입력의 { $number }번째 줄을 읽었고, 그 줄은 { $text ->
        [none] 빈 줄
       *[other] `{ $text }`
    }입니다.
had-read-past-the-end = 입력은 { $lines }번째 줄이 마지막인데, 그 뒤까지 읽었습니다.
recursion-too-deep =
    { $function }() 함수가 { $at }에서 자신을 호출합니다. { $size }에서 스택이 바닥났고, 그때 재귀의 깊이는
    { COUNT($depth) } 이상이었습니다.
recursion-circles =
    칸의 수보다 호출이 훨씬 많으므로, 이미 들어와 있는 칸으로 되돌아오고 있습니다. 다음 칸을 호출하기 전에 지금 칸을
    방문 처리하세요.
use-a-queue =
    한 칸 나아갈 때마다 호출이 하나씩 깊어지므로, 넓은 빈 공간이나 긴 통로에서 이렇게 됩니다. 스택이 필요 없는 큐로
    탐색하세요.
raise-the-recursion-limit = 또는 `sys.setrecursionlimit(10**6)` 호출로 Python의 재귀 한도를 높이세요.

index-out-of-range =
    { $at }에서 길이가 { $length }인 { $is_array ->
        [true] 배열
       *[false] 컨테이너
    }의 { $index }번 인덱스를 씁니다.
index-past-the-end = { $at }에서 컨테이너의 끝을 넘는 인덱스를 씁니다.
no-return = { $at }에서 시작하는 함수는 값을 반환해야 하는데, `return` 없이 끝납니다.
takes-from-empty = { $at }에서 비어 있는 컨테이너의 원소를 꺼냅니다.
throws = { $at }에서 { $kind } 예외가 납니다({ $message }).
outside-an-array =
    { $at }에서 { $name ->
        [none] 배열
       *[other] `{ $name }`
    }의 바깥{ $writes ->
        [true] 에 씁니다
       *[false] 을 읽습니다
    }.
uses-freed-memory =
    { $at }에서 이미 해제된 메모리{ $writes ->
        [true] 에 씁니다
       *[false] 를 읽습니다
    }. 큐의 맨 앞 원소를 참조로 받아 두고 `pop` 뒤에 쓰면 이렇게 됩니다.
uses-foreign-memory =
    { $at }에서 프로그램의 것이 아닌 메모리{ $writes ->
        [true] 에 씁니다
       *[false] 를 읽습니다
    }. 인덱스가 배열을 크게 벗어나면 이렇게 됩니다.
out-of-stack = { $at }에서 스택이 바닥납니다.
aborts = { $at }에서 프로그램이 중단됩니다.
undefined-step = { $at }의 동작은 정의되어 있지 않습니다: { $report }.
reads-unset-variable =
    값을 넣지 않은 지역 변수나 배열을 읽습니다. 그 메모리에 전에 들어 있던 값에 따라 답이 달라집니다. 전역 변수와
    static 변수만 0에서 시작합니다. 지역 변수는 모두 초기화하세요.

work-grows-too-fast =
    { $at }의 연산량은 칸 수의 { TENTHS($own) }제곱으로 늘어나는데, { $is_plain ->
        [true] 모범 코드는
       *[false] 탐색 한 번은
    } { TENTHS($needed) }제곱으로 늘어납니다. { $size }에서 그 줄은 { COUNT($count) }번 실행됩니다.
at-that-rate = 이대로라면 { $size }에서는 약 { ROUGHLY($estimate) }번 실행됩니다.
work-outgrows-a-search =
    { $at }번째 줄은 { $low }에서 { COUNT($low_count) }번, { $size }에서 { COUNT($count) }번 실행됩니다. 탐색에 필요한 것보다
    훨씬 빠르게 늘어납니다.
work-explodes =
    { $size }에서 { $at }번째 줄은 { COUNT($count) }번 실행되고, 행과 열이 하나씩 늘 때마다 약 { TENTHS($factor) }배가 됩니다.
calls = { $at }에서 { $function }() 함수를 { COUNT($turns) }번 호출합니다
loop-turns = { $at }의 반복문이 { COUNT($turns) }번 돕니다
block-runs = { $at } 아래의 블록이 { COUNT($turns) }번 실행됩니다
repeated-work =
    탐색이나 전체 순회를 거듭 되풀이합니다. { $size }에서 { $what }. 그때마다 { $busiest }번째 줄이 약 { COUNT($each) }번
    실행됩니다.
once-for-each =
    { $things }의 수가 { COUNT($amount) }이므로, 그 하나마다 { $is_exact ->
        [true] 한 번씩
       *[false] 대략 한 번씩
    }입니다.
all-cells = 칸
cells-holding = 값이 `{ $symbol }`인 칸
steps-of-the-answer = 정답 경로의 이동
do-it-once = 이 일을 매번 다시 하지 않고 한 번만 할 방법을 찾아보세요.
recursion-revisits =
    { $function }() 함수가 { $at }에서 자신을 호출하며, { $size }에서 { COUNT($turns) }번 이상 실행되었습니다. 같은 상태를
    거듭 방문하고 있습니다.
queue-comes-once = 큐로 탐색하면 각 상태를 한 번만 방문합니다.
loop-revisits =
    { $at }의 반복문이 탐색에 필요한 것보다 훨씬 많이 돕니다. { $size }에서 { COUNT($turns) }번 이상 돌았고, { $inner }번째 줄은
    { COUNT($count) }번 실행되었습니다.
plain-runs-at-most = 모범 코드에는 { COUNT($count) }번보다 많이 실행되는 줄이 없습니다.
line-runs-too-often =
    { $at }번째 줄이 { COUNT($count) }번 이상 실행되었습니다. 같은 입력에서 모범 코드에는 { COUNT($plain) }번보다 많이 실행되는
    줄이 없습니다.
never-ends =
    프로그램이 끝나지 않는 것 같습니다. { $size }에서 강제로 멈출 때까지 { $what }. 무엇이 반복을 끝내야 하는지 살펴보세요.

milliseconds = { $amount }밀리초
microseconds = { $amount }마이크로초
slow-operation =
    { $at }번째 줄이 전체 시간의 { PERCENT($share) }만큼을 씁니다. 한 번 실행하는 데 오래 걸리기 때문입니다. 한 번에 걸리는 시간이
    { $small }에서는 { $quick } 이하인데, { $size }에서는 { $slow }입니다. 이 줄의 어떤 연산이 자료 전체를 훑고 있습니다. { $language ->
        [java] 리스트의 `remove(0)` 호출과 `contains` 호출, 긴 문자열의 `+` 연산이
        [cpp] 벡터 맨 앞의 `erase` 호출, `find` 호출, 배열의 복사와 초기화가
       *[py] 리스트의 `pop(0)` 호출과 `in` 연산, 배열의 복사가
    } 그렇습니다.
most-time =
    { $at }번째 줄이 가장 많은 시간을 씁니다. { $has_ended ->
        [true] 전체 실행 시간
       *[false] 강제로 멈출 때까지 걸린 시간
    }의 { PERCENT($share) }입니다.
ran-so-often = 이 줄은 { COUNT($count) }번 실행되었고, 한 번에 { $each }씩 걸렸습니다.
counts-are-normal =
    더 작은 입력에서 각 줄의 실행 횟수는 올바른 탐색과 비슷합니다. 그러니 리스트나 문자열의 복사처럼, 이 줄이 한 번에
    하는 일을 살펴보세요.
most-memory =
    { $at }번째 줄이 가장 많은 메모리를 씁니다. { $size }에서 { TENTHS($megabytes) } MB이며, 측정한 양의 { PERCENT($share) }입니다.
    이 줄은 { COUNT($count) }번 실행되었습니다.
heap-is-full = { $at }에서 힙 메모리가 가득 찼습니다. { $size }에서 그 줄이 { COUNT($count) }번 실행되었을 때입니다.
