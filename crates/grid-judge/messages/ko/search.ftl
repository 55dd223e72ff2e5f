### Translated from the English with the checksum ebf3085e

source-line = { $file }:{ $line }
cell = { $row }행 { $column }열
cell-on-floor = { $floor }층 { $row }행 { $column }열
point = 점 { $number }
in-layer = { $place }(규칙상 "{ $layer }")
with-entry = { $place }(넣은 값: { $entry })
two-pieces = [{ $one }: { $first }, { $other }: { $second }]
way =
    { $direction ->
        [earlier] 앞 층으로
        [later] 다음 층으로
        [up] 위로
        [down] 아래로
        [left] 왼쪽으로
       *[right] 오른쪽으로
    } { $length }칸
both = { $first }, { $second }
no-way = 제자리로
drawing-legend =
    { $legend ->
        [step] ( ) 칸에서 [ ] 칸으로 가는 이동입니다.
        [tables] 왼쪽이 내 결과, 오른쪽이 올바른 결과입니다.
       *[cell] 그 칸을 [ ] 표시로 나타냈습니다.
    } 행과 열은 0부터 셉니다.
in-the-search = "{ $title }" 탐색에서 일어난 일입니다.
for-example = 이 입력에서는 { $finding }
has-value = `{ $name }` = { $value }
condition-was =
    { $line }번째 줄의 `{ $text }` 조건이 { $is_true ->
        [true] 참
       *[false] 거짓
    }이었습니다{ $values ->
        [none] .
       *[other] { " " }({ $values }).
    }
stored-by = `{ $cell }`에 그 값을 쓴 곳은 { $line }번째 줄입니다.
had-overwritten = 앞서 { $line }번째 줄에서 `{ $table }`의 그 칸을 { $value } 값으로 덮어썼습니다.
character-is-no-number = '{ $digit }' 문자와 { $digit }의 숫자 값은 서로 다릅니다.

step-outside = { $at }번째 줄이 { $from }에서 { $to } 칸으로 이동하는데, 그곳은 격자 밖입니다.
negative-index-wraps = Python에서 음수 인덱스는 끝에서부터 세므로, 탐색이 반대쪽으로 다시 들어옵니다.
wraps-around = { $way } 가면서 가장자리를 넘어 반대쪽으로 들어오면 그 칸이 됩니다.
step-onto-closed-cell =
    { $at }번째 줄이 { $from }에서 { $to } 칸으로 이동합니다. 입력에서 그 칸은 `{ $symbol }`이고, 규칙상 그렇게 이동할 수 없습니다.
enters-every = `{ $symbol }` 칸을 모두 빈 칸처럼 지나갑니다.
no-such-move = { $at }번째 줄이 { $from }에서 { $to } 칸으로 이동합니다. { $way } 가는 이동인데, 이 문제에는 그런 이동이 없습니다.
goes-on-too-far = { $at }번째 줄이 { $from }에서 { $to } 칸으로 이동합니다. 출발한 칸은 거리가 { $distance }이고, 규칙에 따르면 탐색은 거기서 더 나아가지 않습니다.
illegal-step = { $at }번째 줄이 { $from }에서 { $to } 칸으로 가는데, 규칙에는 그리로 가는 이동이 없습니다.
route-is-in-layer = 규칙상 그 직전까지의 경로는 "{ $layer }" 상태입니다.
marks-unreached-cell = { $at }에서 { $place }에 값을 쓰는데, 앞서 도달한 어느 칸에서도 그리로 이동할 수 없습니다.

never-moves = { $at }의 탐색이 시작점을 벗어나지 못합니다.
missing-move = { $at }번째 줄은 { $way } 가는 이동을 하지 않습니다.
missing-edge =
    { $at }번째 줄은 { $is_last ->
        [true] 마지막
       *[false] 첫
    } { $axis ->
        [floor] 층으로
        [row] 행으로
       *[column] 열로
    } 이동하지 않습니다.
missing-symbol = { $at }번째 줄은 값이 `{ $symbol }`인 칸으로 이동하지 않습니다.
missing-layer = { $at }번째 줄은 규칙상 "{ $layer }"인 상태에 도달하지 않습니다.
needed-here = 이 입력에서는 { $from }에서 { $to } 칸으로 가야 합니다.
missing-step = { $at }의 탐색이 { $from }에 도착한 뒤, 가야 할 { $to } 칸으로 가지 않습니다.
false-start = { $at }번째 줄이 { $place }에서 탐색을 시작합니다. 규칙에 따르면 이 입력에서 그곳은 시작점이 아닙니다.
missing-start = { $place }도 시작점인데, { $at }에서 넣지 않습니다.
keeps-one-start =
    { $is_last ->
        [true] 마지막
       *[false] 첫
    } 시작점에서만 탐색합니다. 모든 시작점을 한 큐에 넣으세요.
group-again = { $at }번째 줄이 { $place }에서 탐색을 시작하는데, 그 칸은 앞선 탐색이 이미 방문한 덩어리에 있습니다.
missing-group = { $place }의 덩어리에서는 { $at }번째 줄이 탐색을 시작하지 않습니다.
start-is-the-goal =
    { $at }의 탐색은 시작점이 이미 도착점인 경우를 놓칩니다. 이 입력에서는 { $place } 칸이 그렇습니다. 이웃 칸만 검사하는
    탐색과 같은 답을 냅니다.
stops-early = { $at }의 탐색이 { $place }까지 꺼내고 멈춥니다. 아직 원소 { $left }개가 기다리고 있습니다.
goes-past-the-goal = { $at }의 탐색이 도착점인 { $place }에 도달하고도, 도착점이 아닌 것처럼 계속 진행합니다.

search-for-each-start =
    { $at }번째 줄은 한 시작점에서 출발하여 { $place }에 도착하고, 그 거리는 { $own }입니다. 다른 시작점에서 { $by } 위치를
    거치면 거리가 { $right }인데, 그 시작점은 따로 탐색합니다.
start-together = 탐색을 시작하기 전에 모든 시작점을 한 큐에 넣으세요.
farther-first =
    { $at }번째 줄은 { $from }에서 { $place }에 도착하고, 그 거리는 { $own }입니다. { $by } 위치를 거치는 최단 거리는
    { $right }인데, 둘 중 더 먼 쪽을 먼저 처리했습니다.
cheaper-route-lost =
    { $at }번째 줄은 { $from }에서 { $place }에 도착하고, 그 비용은 { $own }입니다. { $by } 위치를 거치는 경로의 비용은
    { $right }인데, 이 경로가 앞의 경로를 대신하지 못합니다.
recursion-goes-deep =
    { $function }() 함수는 한 경로를 끝까지 따라간 뒤에야 다른 경로를 봅니다. 큐를 쓰면 가장 가까운 상태부터 처리합니다.
cheapest-first =
    이 문제는 이동마다 비용이 다르므로, 비용이 가장 작은 원소부터 꺼내야 합니다. 힙을 쓰거나, 비용이 0인 이동을 덱의 앞에 넣으세요.
keep-the-cheaper-route =
    이 문제는 이동마다 비용이 다르므로, 처음 찾은 경로가 최선이 아닐 수 있습니다. 더 싼 경로가 나오면 값을 갱신하세요.
oldest-first = 먼저 넣은 원소를 먼저 꺼내야 합니다.

seen-in-another-layer = { $at }번째 줄은 { $state } 상태를 처리하지 않습니다. 같은 칸을 앞서 { $earlier } 상태로 방문했습니다.
mark-each-layer = 둘은 서로 다른 상태이므로 방문 처리도 따로 해야 합니다.
wrong-layer =
    { $at }번째 줄이 { $from }에서 { $to } 칸으로 이동하면서 원소의 { $position }번째 값을 { $changes ->
        [true] 그대로 둡니다. 규칙상 이 이동으로 바뀌는 상태는
       *[false] 바꿉니다. 규칙상 상태는 그대로
    } "{ $layer }"입니다.
unusual-layer =
    { $at }에서 { $to } 원소를 넣는데, 그 { $position }번째 값이 { $held }입니다. 규칙상 그 경로의 상태는 "{ $layer }"이고,
    다른 곳에서 이 상태에 쓰는 값은 { $usual }입니다.
enters-again = { $at }번째 줄이 { $from }에서 { $place } 위치를 한 번 더 넣고, 탐색은 그 칸을 다시 처리합니다.
mark-on-entering = 큐에 넣을 때 방문 처리해야, 다른 이웃이 같은 칸을 또 넣지 않습니다.
mark-the-start = 그 칸은 시작점입니다. 시작점도 다른 칸처럼 넣을 때 방문 처리하세요.
writes-another-cell = { $place } 칸을 넣을 때 { $at }에서 다른 칸인 `{ $cell }`에 값을 씁니다.
seen-on-a-small-input = { $size }에서 확인한 것이며, 입력이 커지면 이런 중복이 크게 늘어납니다.

wrong-distance =
    { $at }에서 { $to }에 주는 값은 { $held }입니다. 이전 칸인 { $from }의 값이 { $before }이고 이동 비용이 { $cost }이므로,
    올바른 값은 { $right }입니다.
every-step-adds = { $way } 가는 이동마다 더하는 값이 { $cost }입니다.
wrong-level =
    { $at }의 반복문이 { $place } 칸을 { $round }번째 단계에서 꺼내는데, 거리로는 { $right }번째 단계의 칸입니다. 한 단계에서는
    그 단계를 시작할 때 큐에 있던 원소만 모두 꺼내야 합니다.
wrong-start = { $at }번째 줄이 { $own }에서 탐색을 시작합니다. 규칙에 따르면 { $right }에서 시작해야 합니다.
wrong-next-start =
    { $at }번째 줄이 { $number }번째 탐색을 { $own }에서 시작합니다. 규칙에 따르면 그 앞의 탐색({ $title })은 { $right }에서
    끝납니다. 프로그램이 다른 칸을 골라 이동한 것입니다.
search-too-many = { $at }번째 줄이 { $own }에서 탐색을 한 번 더 시작합니다. 규칙에 따르면 그 앞의 탐색({ $title })이 아무것도 찾지 못하고, 그것이 마지막입니다.

no-search =
    이 입력에서는 { $at }의 탐색을 시작하지도 않고 답을 냅니다. 맞히는 입력에서는 탐색을 시작합니다. 탐색을 할지 말지
    정하는 부분을 살펴보세요.

search-is-right = 이 입력에서 { $at }의 탐색은 올바른 칸을 방문합니다.
reaches-the-goal = 도착점에 기록한 값은 { $held }이고, 규칙상 거리는 { $distance }입니다.
finds-no-route = 도착점에 도달하지 못하는데, 실제로 경로가 없습니다.
reaches-the-right-cells = 갈 수 있는 칸에는 모두 도달하고, 그 밖의 칸에는 가지 않습니다.
reaches-every-cell = 각 칸에 기록한 값도 거리에 맞게 늘어납니다.
finds-every-group =
    { $count ->
        [0] 찾을 덩어리가 없습니다.
       *[other] 덩어리 { $count }개를 빠짐없이 찾습니다.
    }
every-search-is-right = 탐색 { $count }번의 결과가 모두 맞습니다.
look-at-the-answer =
    탐색하면서 따로 세는 값과, { $at ->
        [none] 답을
       *[other] { $at }의 답을
    } 만드는 과정을 살펴보세요.
wrong-cell =
    `{ $table }`의 { $place }에 { $at ->
        [none] 값을 대입하는 줄이 없어서, 남은 값은
       *[other] 마지막으로 값을 쓰는 줄은 { $at }이고, 그 값은
    } { $own }입니다. 정답에서 그 칸은 { $right }입니다.
tables-differ =
    { $at }의 탐색은 { $place }에서 처음으로 올바른 탐색과 달라집니다. 내 탐색은 { $own ->
        [none] 그 칸에 가지 않고
       *[other] 값이 { $own }이고
    }, 올바른 탐색은 { $right ->
        [none] 그 칸에 가지 않습니다
       *[other] 값이 { $right }입니다
    }. 원인은 찾지 못했습니다.
comes-where-the-reference-does-not =
    내 탐색은 { $cell } 칸에서 정답 코드의 탐색과 처음 달라집니다. { $at }번째 줄은 { $from ->
        [none] 그 칸에서 시작하는데
       *[other] { $from } 칸에서 { $own }번째 이동으로 그 칸에 가는데
    }, 정답 코드는 { $right ->
        [none] 그 칸에 가지 않습니다
       *[other] { $right }번 이동해야 그 칸에 갑니다
    }.
misses-what-the-reference-reaches =
    내 탐색은 { $cell } 칸에서 정답 코드의 탐색과 처음 달라집니다. 정답 코드는 { $from ->
        [none] 그 칸에서 시작하는데
       *[other] { $from } 칸에서 { $right }번째 이동으로 그 칸에 가는데
    }, { $at }번째 줄은 { $own ->
        [none] 그 칸에 가지 않습니다
       *[other] { $own }번 이동해야 그 칸에 갑니다
    }.
writes-another-value =
    { $round ->
        [none] 내 배열은 { $at }번째 줄이 `{ $cell }` 칸에 { $own } 값을 쓸 때 정답 코드의 배열과 처음 달라집니다. 정답 코드에서
            그 칸의 다음 값은 { $right }입니다.
       *[other] 내 격자는 { $at }번째 줄의 { $round }번째 회차가 끝난 뒤 정답 코드의 격자와 처음 달라집니다. 그때 `{ $cell }` 칸은
            { $own }인데 정답 코드에서는 { $right }입니다.
    }
goes-with-the-failures = 틀린 입력 { $failing }개 중 { $differing }개에서 둘이 다르고, 맞힌 입력 { $agreeing }개에서는 같습니다.

extra-output =
    { $at }에서 출력하는 `{ $text }` 부분은 답이 아닙니다. 이런 출력문 { $lines }개를 빼면 반례 { $failing }개 중 { $count }개가 맞습니다.
foreign-sign =
    { $at }에서 `{ $text }` 부분을 출력하는데, 확인한 어느 정답에도 `{ $sign }` 문자는 없습니다. 채점 사이트는 출력 전체를
    답으로 보므로, 디버깅 출력은 표준 에러로 보내세요.
space-as-a-digit =
    { $at }에서 `{ $table }`에 -16을 넣습니다. 공백의 문자 코드에서 '0'의 코드를 뺀 값입니다. 한 줄의 수 사이에는 공백이
    있으니, 한 글자씩 읽지 말고 공백으로 나누세요.

nothing-proved = 원인을 밝히지 못했습니다. { $checked } 반례를 손으로 풀어 보세요.
also-undefined = { $finding } 맞히는 입력에서도 그러므로, 이 오답의 원인은 아닐 수 있습니다.
language-is-not-watched = 탐색은 Python, Java, C, C++ 소스 파일에서만 지켜볼 수 있습니다.
nothing-was-recorded = 작은 반례에서 탐색을 기록하지 못했습니다.
there-are-no-rules = 이 문제에는 탐색과 비교할 규칙이 없습니다.
no-search-was-seen = 프로그램의 큐, 재귀, 배열 가운데 이 격자의 탐색으로 읽히는 것이 없습니다.
search-is-unlike-ours = 틀릴 때에만 나타나는 탐색 단계는 없었습니다.
