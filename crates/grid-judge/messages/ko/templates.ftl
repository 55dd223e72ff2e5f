# Korean for the English templates that stand in the code. `key_of` makes a key from a template.

## Errors in an input, and the titles of the core

t-line-x-column-x-x = { $a }번째 줄 { $b }번째 글자: { $c }
t-a-cell-one-of-x = 칸의 값(`{ $a }` 중 하나)
t-only-one-x = `{ $a }` 하나만
t-a-second = 두 번째
t-only-x-of-x = `{ $b }` { $a }개만
t-another = 하나 더
t-a-x-in-the-grid = 격자 안의 `{ $a }`
t-none = 없음
t-x-of-x = `{ $b }` { $a }개
t-a-cell-a-number-from-x-to-x = 칸의 값({ $a } 이상 { $b } 이하의 수)
t-the-end-of-the-input = 입력의 끝
t-the-end-of-the-line = 줄의 끝
t-to-begin-x = { $a }의 시작인 `[`
t-or-the-that-ends-x = `,` 또는 { $a }의 끝인 `]`
t-a-number-from-x-to-x = { $a } 이상 { $b } 이하의 수
t-lists-nest-at-most-two-deep-here = `[`. 리스트는 두 겹까지만 됩니다
t-expected-at-most-x-cells = 칸은 { $a }개 이하여야 합니다
t-text-in-double-quotes = 큰따옴표로 감싼 문자열
t-a-cell = 칸
t-the-closing-quote = 닫는 따옴표
t-a-row = 행
t-x-to-x-items-in-x = { $c }의 원소 { $a }–{ $b }개
t-x-numbers-in-x = { $b }의 수 { $a }개
t-x-cells-in-row-x = { $b }번째 행에 { $a }칸
t-x-to-have-sides-from-x-to-x = { $a }의 각 변의 길이가 { $b } 이상 { $c } 이하
t-x-by-x = { $a }행 { $b }열
t-x-which-is-too-large = { $a }(너무 큽니다)
t-x-the-input-is-empty = { $a }. 입력이 비어 있습니다
t-x-a-whole-number-from-x-to-x = { $a }({ $b } 이상 { $c } 이하의 정수)
t-over-16-mib-of-text = 16 MiB가 넘는 글
t-text-that-is-not-utf-8 = UTF-8이 아닌 글
t-expected-x-as-the-statement-promises = 문제의 조건에 어긋납니다. 필요한 것: { $a }
t-expected-x = 필요한 것: { $a }
t-the-grid-has-no-cells = 격자에 칸이 없습니다
t-the-grid-is-too-large = 격자가 너무 큽니다
t-x-expected-at-least-1-and-at-most-2-30-cells = { $a }. 칸은 1개 이상 2^30개 이하여야 합니다
t-row-x-of-x = { $b }행 중 { $a }번째 행
t-expected-rows-of-x-cells-parted-alike = 필요한 것: 같은 방식으로 구분한 { $a }칸짜리 행
t-the-end-of-row-x = { $a }번째 행의 끝
t-x-or-more = { $a } 이상
t-x-the-header-s-rows-and-columns-look-swapped = { $a }. 첫 줄의 행과 열이 뒤바뀐 것 같습니다
t-expected-the-end-of-the-grid-found-more-rows-than-the-header-says =
    첫 줄에 적힌 것보다 행이 많습니다
t-expected-a-value-found-16-mib-of-blanks = 값 대신 공백이 16 MiB 넘게 이어집니다
t-a-test-or-x = 테스트 또는 `{ $a }`
t-the-end-mark = 끝 표시
t-the-column-of-x = { $a }의 열
t-the-row-of-x = { $a }의 행
t-an-open-start = 빈 칸인 시작점
t-an-open-goal = 빈 칸인 도착점
t-a-wall-here-x-is-open-and-x-is-a-wall = 벽. 이 문제에서 빈 칸은 { $a }, 벽은 { $b }입니다
t-cell-x-is-outside-the-grid-expected-0-0-to-x = { $a } 칸은 격자 밖입니다. 0,0부터 { $b }까지여야 합니다
t-a-cell-x-open-or-x-wall = 칸의 값({ $a }: 빈 칸, { $b }: 벽)
t-too-large-a-route-costs-more-than-x = 너무 큽니다. 경로의 비용이 { $a }보다 큽니다
t-the-limit-of-4096-mib = 한도인 4096 MiB
t-the-system-allows = 시스템의 한도
t-too-large-this-needs-x-mib-of-memory-more-than-x = 너무 큽니다. 메모리가 { $a } MiB 필요한데, { $b }보다 많습니다
t-expected-x-found-x = 필요한 것: { $a }. 실제: { $b }
t-open-cells-in-both-corners = 왼쪽 위와 오른쪽 아래의 빈 칸
t-before-the-break = 벽을 부수기 전
t-keys = 열쇠
t-after-the-break = 벽을 부순 뒤
t-walls-broken-x = 부순 벽: { $a }개
t-cells-that-differ = 서로 다른 칸
t-counted-jumps-x = 뛴 횟수: { $a }

## The front end of a solution, and its drawings

t-cannot-read-x = { $a } 파일을 읽을 수 없습니다
t-cannot-read-standard-input = 표준 입력을 읽을 수 없습니다
t-a-title-on-line-x = { $a }번째 줄의 제목
t-a-title-on-lines-x-to-x = { $a }–{ $b }번째 줄의 제목
t-the-text-after-the-input-from-line-x-on = { $a }번째 줄부터 입력 뒤에 있는 글
t-skipped-x-and-x = 건너뛴 것: { $a }, { $b }
t-skipped-x = 건너뛴 것: { $a }
t-found-what-looks-like-a-row-above-the-header = 크기를 적은 줄 위에 격자의 행 같은 줄이 있습니다
t-the-header-seems-to-be-missing-this-looks-like-the-grid-s-first-row =
    크기를 적은 첫 줄이 빠진 것 같습니다. 이 줄은 격자의 첫 행으로 보입니다
t-expected-the-header-whole-numbers-with-blanks-between-them-it-seems-to-be-missing-or-mistyped =
    정수를 공백으로 구분한 첫 줄이 빠졌거나 잘못 적힌 것 같습니다
t-expected-the-end-of-the-input-found-more-numbers-than-were-announced =
    입력이 끝나야 하는데, 적힌 개수보다 수가 많습니다
t-note-x = 참고: { $a }
t-error = 오류
t-the-wave = 탐색
t-the-way-that-opens-on-day-x = { $a }일째에 열리는 길
t-the-way-that-opens-at-x = { $a }에 열리는 길
t-this-is-rows-x-to-x-and-columns-x-to-x-all-the-rest-is = { $a }행부터 { $b }행, { $c }열부터 { $d }열까지입니다. 나머지는 모두 ×입니다.
t-this-problem-has-nothing-to-draw = 이 문제에는 그릴 것이 없습니다
t-there-is-no-test-x-the-input-has-x = { $a }번 테스트는 없습니다. 입력의 테스트는 { $b }개입니다
t-cannot-trace-the-search = 탐색을 기록할 수 없습니다
t-test-x = 테스트 { $a }
t-start = 시작
t-goal = 도착점
t-route = 경로
t-broken-wall = 부순 벽
t-wall = 벽
t-not-reached = 도달하지 못함
t-start-no-route = 시작. 경로 없음
t-start-no-route-in-x-moves = 시작. { $a }번 안에 가는 경로 없음
t-move-x = 이동 { $a }
t-floor-x = { $a }층
t-layer-x = 레이어 { $a }
t-groups-from-1 = 1부터 매긴 덩어리 번호
t-days-from-0 = 0부터 센 날 수
t-cells-from-1 = 1부터 센 칸 수
t-cost-the-start-s-included = 시작점을 포함한 비용
t-cost-from-0 = 0부터 센 비용
t-moves-from-0 = 0부터 센 이동 횟수
t-up-to-x = { $a }까지
t-in-x-of-x-layers = 레이어 { $b }개 중 { $a }개
t-expected-a-name-that-ends-in-html-svg-or-png = 이름이 .html, .svg, .png 중 하나로 끝나야 합니다
t-cannot-write-x = { $a } 파일을 쓸 수 없습니다
t-it-is-the-input-file = 입력 파일입니다
t-it-exists-and-is-not-an-unedited-picture-from-picture-choose-another-name =
    이미 있는 파일이고, --picture 옵션으로 만든 그대로가 아닙니다. 다른 이름을 고르세요
t-x-columns-are-too-wide-to-show-in-x-use-picture-file-png = { $a }열은 너비 { $b }에 그릴 수 없습니다. --picture FILE.png 옵션을 쓰세요
t-a-to-z-over-and-over = a부터 z까지 되풀이
t-x-x-to-x = { $a } { $b }부터 { $c }까지
t-numbers = 수

## The page

t-drawn-up-to-x = { $a }까지 그림
t-the-board-after-x-of-x = 전체 { $b } 중 { $a }번 뒤의 판
t-the-shortest-route-has-x = 최단 경로는 { $a }입니다.
t-there-is-no-route = 경로가 없습니다.
t-there-is-no-route-of-at-most-x = { $a } 이하의 경로가 없습니다.
t-these-moves-lead-to-the-last-board-that-the-search-reached =
    탐색이 마지막으로 도달한 판까지의 이동을 보여 줍니다.
t-no-move-leads-to-a-new-board = 어떻게 움직여도 새로운 판이 나오지 않습니다.
t-each-board-is-one-state = 판 하나가 상태 하나입니다.
t-x-answer-x = { $a }, 답 { $b }
t-the-right-answer-is = 정답:
t-the-answer-is = 답:
t-the-search-cannot-be-shown-x = 탐색을 보여 줄 수 없습니다: { $a }
t-copy = 복사
t-copied = 복사됨
t-save-your-file-and-its-verdict-comes-here = 파일을 저장하면 여기에 결과가 나옵니다.
t-your-file-is-running = 실행하고 있습니다…
t-no-loop-is-running-so-this-page-does-not-follow-your-saves-type-grid-course-to-start-one =
    지금은 `grid-course` 화면이 꺼져 있어서, 파일을 저장해도 이 페이지가 바뀌지 않습니다. `grid-course` 명령으로 다시 켜세요.
t-the-lesson = 강의
t-x-in-group-x = { $b }번 덩어리: { $a }
t-1-state = 상태 1개
t-x-states = 상태 { $a }개
t-x-reached-at-cost-x = 비용 { $b }에 도달한 { $a }
t-x-queued = 큐에 있는 { $a }
t-position-x = 위치 { $a }
t-row-x-column-x = { $a }행 { $b }열
t-a-wall = 벽
t-never-reached = 도달하지 못함
t-x-not-reached-yet = { $a }, 아직 도달하지 않음
t-the-cheapest-route-has-x = 가장 싼 경로는 { $a }입니다.
t-the-wave-ends-at-x-open-cells-that-it-never-reaches-x = 탐색은 { $a }에서 끝납니다. 도달하지 못한 빈 칸은 { $b }개입니다.
t-groups-x-the-largest-has-x = 덩어리는 { $a }개이고, 가장 큰 것은 { $b }입니다.
t-the-start = 시작점
t-the-goal = 도착점
t-a-letter-on-the-map = 지도의 글자
t-a-turn-as-at-a-mirror = 방향 전환(거울)
t-a-cheapest-route = 가장 싼 경로
t-a-shortest-route = 최단 경로
t-what-it-cost-to-enter-the-cell = 칸에 들어가는 비용
t-a-cell-s-small-text-is-what-the-input-has-there = 칸의 작은 글자는 입력의 값입니다.
t-the-line-is-folded-into-rows = 수직선을 여러 행으로 접어 그렸습니다.
t-a-cell-s-small-number-is-its-position = 칸의 작은 수는 위치입니다.
t-the-group-that-was-found-last = 마지막으로 찾은 덩어리
t-the-cells-of-this-step = 이 단계의 칸
t-near-to-far = 가까운 곳에서 먼 곳으로
t-each-group-has-a-number-and-a-colour = 덩어리마다 번호와 색이 있습니다.
t-the-grid = 격자
t-part-x-of-the-route = 경로의 { $a }번째 부분
t-your-search = 내 탐색
t-a-right-search = 올바른 탐색
t-pause = 멈춤
t-play = 재생
t-point-at-a-cell-for-its-distance-and-a-route-to-it = 칸을 가리키면 그 칸까지의 거리와 경로가 나옵니다.
t-step-back = 이전 단계
t-step-forward = 다음 단계
t-first-wrong-step = 처음 틀린 단계
t-previous-panels = 이전 그림
t-next-panels = 다음 그림
t-zoom-in = 확대
t-zoom-out = 축소
t-fit = 전체
t-step = 단계
t-panels = 그림
t-p-plays-and-step-home-and-end-jump-and-and-zoom-a-pinch-or-ctrl-and-the-wheel-zooms-too-drag-with-the-mouse-or-two-fingers-to-move-a-zoomed-grid-tab-goes-into-a-map-where-the-arrows-point-at-cells-and-escape-leaves-it =
    P 키는 재생, ←와 → 키는 한 단계 이동, Home과 End 키는 처음과 끝, +와 − 키는 확대와 축소입니다. 두 손가락이나 Ctrl과 휠로도 확대합니다. 확대한 격자는 마우스나 두 손가락으로 끌어 옮깁니다. Tab 키로 지도에 들어가면 방향키로 칸을 가리키고, Esc 키로 나옵니다.
t-the-search-is-over = 탐색이 끝났습니다.
t-your-program-crashes-here = 여기서 프로그램이 오류로 멈춥니다.
t-your-search-went-on-and-the-record-ends-here = 탐색은 계속되었지만 기록은 여기까지입니다.
t-calls-that-have-not-returned = 아직 반환하지 않은 호출:
t-waiting-oldest-first = 기다리는 원소(먼저 들어온 순):
t-waiting-for-its-turn = 차례를 기다리는 칸
t-has-had-its-turn = 처리가 끝난 칸
t-where-the-right-search-never-stands = 올바른 탐색이 가지 않는 칸
t-the-cell-that-the-hint-is-about = 힌트가 말하는 칸
t-the-small-symbol-is-the-input-s-and-the-large-number-is-a-distance-a-cell-that-is-entered-twice-has-two-as-in-1-3 =
    작은 글자는 입력의 값이고, 큰 수는 거리입니다. 두 번 들어간 칸에는 1/3처럼 거리가 둘 적힙니다.
t-cost-x = 비용 { $a }
t-group-x = { $a }번 덩어리
t-1-cell = 1칸
t-x-cells = { $a }칸
t-1-day = 1일
t-x-days = { $a }일
t-1-move = 이동 1번
t-x-moves = 이동 { $a }번

## The problems' promises, titles and rulings

t-the-answer-is-no-list = 답이 리스트가 아닙니다
t-x-is-missing = 빠진 원소가 있습니다: { $a }
t-x-is-given-too-often = 중복된 원소가 있습니다: { $a }
t-x-does-not-belong-in-the-answer = 답이 아닌 원소가 있습니다: { $a }
t-line-x-the-solution-reads-no-further = { $a }번째 줄: 입력이 끝난 뒤에 내용이 더 있습니다
t-three-colours = 세 가지 색을 구분할 때
t-red-as-green = 빨강과 초록이 같을 때
t-walls = 벽
t-walls-all-round = 가장자리를 모두 두른 벽
t-r-is-the-red-marble-b-the-blue-one-and-o-the-hole-a-move-is-a-tilt =
    R은 빨간 구슬, B는 파란 구슬, O는 구멍입니다. 한 번 기울이는 것이 한 번의 이동입니다.
t-expected-a-position-found-x = 위치가 와야 하는데 `{ $a }` 값이 있습니다
t-nothing-was-printed = 아무것도 출력하지 않았습니다
t-the-time-is-x-but-the-least-is-x = 출력한 시간은 { $a }인데, 최소 시간은 { $b }입니다
t-a-route-of-x-moves-has-x-positions-but-x-were-printed = { $a }번 이동하는 경로의 위치는 { $b }개인데, { $c }개를 출력했습니다
t-the-route-leads-from-x-to-x-not-from-n-to-k = 경로가 N에서 K까지가 아니라 { $a }에서 { $b }까지입니다
t-no-move-leads-from-x-to-x = { $a }에서 { $b }까지 한 번에 이동할 수 없습니다
t-at-least-3-empty-cells = 빈 칸 3개 이상
t-2-to-10-cells-of-virus = 바이러스 2칸 이상 10칸 이하
t-the-answer-counts-the-open-cells-that-the-virus-does-not-reach =
    답은 바이러스가 닿지 않는 빈 칸의 수입니다.
t-with-the-three-best-walls-marked-w = 가장 좋은 벽 세 개(W)를 세웠을 때
t-exactly-one-2-in-the-grid = 격자 안에 2 하나만
t-the-answer-is-the-table-of-these-distances = 답은 이 거리들의 표입니다.
t-open-cells = 빈 칸
t-a-move-slides-one-numbered-tile-into-the-gap = 한 번의 이동은 수가 적힌 타일 하나를 빈칸으로 미는 것입니다.
t-the-letters-a-to-f-are-fish-of-sizes-1-to-6-the-answer-adds-up-the-routes =
    a부터 f까지는 크기가 1부터 6까지인 물고기입니다. 답은 경로의 길이를 모두 더한 값입니다.
t-at-time-x-size-x = { $a }초, 크기 { $b }
t-a-wall-gets-1-plus-the-sizes-of-the-groups-beside-it-modulo-10 =
    벽마다 이웃한 덩어리들의 크기에 1을 더하고, 10으로 나눈 나머지를 적습니다.
t-an-open-cell-at-the-bottom-left = 왼쪽 아래의 빈 칸
t-you-are-and-g-is-the-goal-after-each-move-the-walls-drop-a-row =
    @ 표시가 내 위치, G 표시가 도착점입니다. 한 번 이동할 때마다 벽이 한 행 내려옵니다.
t-the-answer-is-1-if-there-is-a-route-and-else-0 = 경로가 있으면 답은 1, 없으면 0입니다.
t-painted-cells = 색칠된 칸
t-shapes = 그림
t-the-islands = 섬
t-the-way-to-the-nearest = 가장 가까운 섬까지
t-at-least-two-islands = 섬 둘 이상
t-where-the-waves-of-two-islands-meet-their-distances-add-up-to-a-bridge =
    두 섬의 탐색이 만나는 곳에서 두 거리를 더하면 다리의 길이입니다.
t-land-cells = 육지 칸
t-a-route-from-the-start-to-the-goal = 시작점에서 도착점까지의 경로
t-the-day-that-each-cell-is-water = 각 칸이 물이 되는 날
t-days = 날
t-j-who-needs-one-more-move-to-leave = J(나가려면 한 번 더 이동)
t-the-fire = 불
t-the-answer-is-the-moves-to-the-edge-and-one-more-to-leave = 답은 가장자리까지의 이동 횟수에 밖으로 나가는 한 번을 더한 값입니다.
t-fires = 불
t-minutes = 분
t-along-a-row = 가로 방향
t-along-a-column = 세로 방향
t-a-route-between-the-two-c = 두 C를 잇는 경로
t-at-least-one-tomato = 토마토 하나 이상
t-ripe-tomatoes = 익은 토마토
t-unripe-tomatoes = 익지 않은 토마토
t-there-is-no-route-so-the-answer-is-no-alone = 경로가 없으므로 NO만 출력해야 합니다
t-there-is-a-route = 경로가 있습니다
t-the-length-is-x-but-the-least-is-x = 출력한 길이는 { $a }인데, 최단 길이는 { $b }입니다
t-the-length-is-x-but-the-route-has-x-letters = 출력한 길이는 { $a }인데, 경로는 { $b }글자입니다
t-expected-yes-a-length-and-a-route = YES, 길이, 경로를 차례로 출력해야 합니다
t-move-x-is-x-not-l-r-u-or-d = { $a }번째 이동이 L, R, U, D가 아닙니다: { $b }
t-move-x-leaves-the-map = { $a }번째 이동이 지도를 벗어납니다
t-move-x-runs-into-a-wall = { $a }번째 이동이 벽에 부딪힙니다
t-the-route-does-not-end-at-b = 경로가 B에서 끝나지 않습니다
t-a-square-grid = 정사각형 격자
t-k-to-be-at-most-the-number-of-cells = 칸의 수 이하인 k
t-only-an-o-that-the-wave-from-the-edge-reaches-stays-an-o = 가장자리에서 시작한 탐색이 닿는 O만 그대로 남습니다.
t-an-entrance-on-an-open-cell = 빈 칸에 있는 입구
t-cells-of-land = 육지 칸
t-cells-of-water = 물 칸
t-rooms = 방
t-only-1-0-and-2147483647-in-the-grid = 격자 안에 -1, 0, 2147483647만
t-gates = 문
t-from-the-pacific = 태평양에서
t-from-the-atlantic = 대서양에서
t-from-both = 양쪽 모두에서
t-the-answer-is-the-cells-that-both-searches-reach = 답은 두 탐색이 모두 닿는 칸입니다.
t-at-most-10-000-cells = 10,000칸 이하
t-at-least-one-0 = 0 하나 이상
t-ones = 값이 1인 칸
t-zeros = 값이 0인 칸
t-a-cell-inside-the-grid = 격자 안의 칸
t-each-cell-that-the-wave-reaches-gets-the-new-colour = 탐색이 닿는 칸마다 새 색을 칠합니다.
t-each-height-from-0-once = 0부터 차례로 한 번씩 나오는 높이
t-a-square-board = 정사각형 판
t-only-1-and-the-numbers-of-squares = -1 또는 칸의 번호만
t-1-on-the-first-and-the-last-square = 첫 칸과 마지막 칸에 -1
t-at-u-a-ladder-leads-up-and-at-d-a-snake-leads-down = u 칸에서는 사다리를 타고 올라가고, d 칸에서는 뱀을 타고 내려갑니다.
t-fresh-oranges = 신선한 오렌지
t-rotten-oranges = 썩은 오렌지
t-to-the-lever = 레버까지
t-to-the-exit = 출구까지
t-the-answer-is-the-moves-to-the-lever-plus-those-to-the-exit =
    답은 레버까지와 출구까지의 이동 횟수를 더한 값입니다.
t-more-than-one-cell = 두 칸 이상
t-the-answer-is-the-most-oil-in-the-groups-that-one-column-passes-through =
    답은 한 열이 지나는 덩어리들의 크기를 더한 값 중 가장 큰 값입니다.
t-cells-of-oil = 석유 칸
t-open-cells-under-the-robot = 로봇이 놓일 빈 칸 둘
t-lying-by-its-left-cell = 가로일 때(왼쪽 칸 기준)
t-upright-by-its-upper-cell = 세로일 때(위쪽 칸 기준)
t-a-route-for-the-robot = 로봇이 갈 수 있는 경로
t-a-track-between-the-corners = 왼쪽 위와 오른쪽 아래를 잇는 도로
t-a-room = 대기실
t-room-x-from-x-x = { $a }번 대기실, ({ $b },{ $c })에서
t-a-room-gets-1-if-no-search-from-a-person-finds-another-within-2-moves =
    어느 사람에게서도 2번 안에 다른 사람에게 갈 수 없으면 그 대기실은 1입니다.
t-people = 사람
t-partitions = 파티션
t-two-squares-of-the-same-size = 크기가 같은 정사각형 둘
t-the-holes = 빈 곳
t-the-pieces = 조각
t-holes-and-pieces-of-1-to-6-cells = 1–6칸짜리 빈 곳과 조각
t-the-holes-that-a-piece-fits = 조각이 들어맞는 빈 곳
t-the-answer-counts-the-cells-of-the-holes-that-a-piece-fits =
    답은 조각이 들어맞는 빈 곳의 칸 수입니다.
t-a-rectangle = 직사각형
t-left-below-right-and-bottom-below-top = 오른쪽보다 작은 왼쪽 좌표와, 위쪽보다 작은 아래쪽 좌표
t-two-points-on-the-outline = 테두리 위의 두 점
t-rectangles-that-share-no-x-and-no-y-with-none-inside-another =
    x와 y가 서로 다르고, 서로 포함하지 않는 직사각형들
t-rectangles-that-make-one-shape = 하나의 도형을 이루는 직사각형들
t-two-different-points-of-the-outer-outline = 바깥 테두리 위의 서로 다른 두 점
t-doubled-a-row-is-2y-and-a-column-is-2x = 두 배로 늘린 격자(행은 2y, 열은 2x)
t-the-grid-is-doubled-so-the-answer-is-half-of-the-moves = 격자를 두 배로 늘렸으므로, 답은 이동 횟수의 절반입니다.

## Errors in a command

t-expected-a-number-of-seconds-above-0-such-as-2-or-0-5 = 2나 0.5처럼 0보다 큰 초 단위 수여야 합니다
t-expected-a-whole-number-of-megabytes-above-0-such-as-256 = 256처럼 0보다 큰 MB 단위 정수여야 합니다
t-expected-the-site-programmers-or-leetcode = programmers 또는 leetcode여야 합니다
t-expected-a-number-from-0-such-as-1e-6 = 1e-6처럼 0 이상의 수여야 합니다
t-invalid-digit-found-in-string = 0 이상의 정수여야 합니다

## Help

t-a-course-in-grid-search-with-a-judge-that-says-why-a-program-fails =
    격자 탐색 강좌입니다. 채점기가 프로그램이 틀린 이유를 알려 줍니다
t-a-course-in-grid-search-with-a-judge-that-says-why-a-program-fails-begin-with-grid-course-init-my-course-language-python-in-that-folder-grid-course-alone-shows-where-you-are-and-judges-your-file-each-time-that-you-save-it =
    격자 탐색 강좌입니다. 채점기가 프로그램이 틀린 이유를 알려 줍니다. `grid-course init my-course --language python` 명령으로 시작하세요. 그 폴더에서 `grid-course` 명령만 입력하면 진도를 보여 주고, 파일을 저장할 때마다 채점합니다.
t-make-a-folder-of-your-own-with-a-starter-for-each-problem = 문제마다 시작 코드가 든 내 폴더를 만듭니다
t-list-the-course-in-learning-order-and-what-you-have-passed =
    문제를 배우는 순서대로 나열하고, 통과 여부를 보여 줍니다
t-read-the-chapter-that-teaches-a-problem-and-the-problem-s-statement =
    문제에 필요한 강의와 문제 설명을 보여 줍니다
t-show-the-next-hint-for-a-problem = 문제의 다음 힌트를 보여 줍니다
t-show-how-a-problem-is-solved-and-a-whole-program-in-your-language =
    풀이와, 내 언어로 쓴 모범 코드를 보여 줍니다
t-print-a-problem-s-statement-and-write-a-starter-in-your-language =
    문제 설명을 보여 주고, 내 언어의 시작 코드를 만듭니다
t-run-a-program-on-a-problem-s-cases-as-a-judge-would = 채점 사이트처럼 프로그램을 채점합니다
t-run-your-program-on-an-input-of-your-own-and-show-what-it-prints =
    내 입력으로 프로그램을 실행하고, 출력을 보여 줍니다
t-find-a-small-input-on-which-a-program-fails-and-the-reason =
    작은 반례와 틀린 이유를 찾습니다
t-choose-the-problem-that-the-loop-is-at = 지금 풀 문제를 고릅니다
t-keep-the-loop-to-the-problems-of-one-site = 한 사이트의 문제만 차례로 풉니다
t-write-a-fresh-starter-and-keep-your-old-file-under-another-name =
    시작 코드를 새로 쓰고, 이전 파일은 다른 이름으로 보관합니다
t-open-a-page-that-replays-your-search-beside-the-right-one = 내 탐색을 올바른 탐색과 나란히 보여 주는 페이지를 엽니다
t-show-the-right-search-on-an-input-in-the-terminal-or-as-a-page =
    입력에 대한 올바른 탐색을 터미널이나 페이지에 그립니다
t-change-your-language-for-one-problem-or-for-all = 한 문제 또는 모든 문제의 프로그래밍 언어를 바꿉니다
t-choose-whether-this-folder-speaks-korean-or-english = 이 폴더에서 한국어와 영어 중 무엇으로 안내할지 고릅니다
t-the-problem-its-name-its-number-or-its-place-in-list = 문제의 이름, 번호 또는 `list` 순서
t-use-this-folder-s-inputs-and-answers-in-place-of-the-fixtures-and-the-largest-cases =
    기본 케이스와 가장 큰 케이스 대신 이 폴더의 입력과 답을 씁니다
t-run-only-the-fixtures-and-leave-out-the-largest-cases = 기본 케이스만 실행하고, 가장 큰 케이스는 뺍니다
t-also-run-this-many-generated-inputs-which-are-the-same-each-time =
    생성한 입력도 이만큼 실행합니다. 입력은 매번 같습니다
t-judge-again-each-time-that-the-program-is-saved-until-ctrl-c =
    Ctrl-C 키를 누를 때까지, 저장할 때마다 다시 채점합니다
t-run-every-case-even-after-a-small-one-has-failed = 작은 케이스에서 틀려도 모든 케이스를 실행합니다
t-give-the-verdicts-only-and-do-not-look-for-the-cause-of-a-failure =
    결과만 알려 주고, 틀린 원인은 찾지 않습니다
t-print-one-object-of-json-in-place-of-the-report = 보고서 대신 JSON 객체 하나를 출력합니다
t-a-problem-its-name-its-number-or-its-place-in-list-or-a-chapter-such-as-languages =
    문제의 이름, 번호 또는 `list` 순서. `languages` 같은 장 이름도 됩니다
t-show-the-code-in-python-java-or-c-default-the-language-that-you-practise-in =
    코드를 보여 줄 언어: python, java, c++ [기본값: 연습 중인 언어]
t-show-the-program-in-python-java-c-or-rust-default-the-language-that-you-practise-in =
    모범 코드를 보여 줄 언어: python, java, c++, rust [기본값: 연습 중인 언어]
t-do-not-ask-first-even-if-you-have-not-passed-yet = 아직 통과하지 않았어도 묻지 않고 보여 줍니다
t-print-one-object-of-json-in-place-of-the-table = 표 대신 JSON 객체 하나를 출력합니다
t-list-only-the-problems-from-leetcode-or-from-programmers = leetcode 또는 programmers의 문제만 나열합니다
t-replay-your-search-on-this-input-default-the-smallest-that-it-fails-or-else-a-sample =
    이 입력에 대한 내 탐색을 보여 줍니다 [기본값: 가장 작은 반례, 없으면 예제]
t-a-source-file-or-a-problem-whose-solution-to-run-it-is-not-sandboxed-it-runs-with-all-your-rights =
    소스 파일, 또는 풀이를 실행할 문제. 격리하지 않고 내 권한 그대로 실행합니다
t-a-command-to-run-instead-without-a-shell = 대신 실행할 명령. 셸을 거치지 않습니다
t-c-c-rust-java-kotlin-python-pypy-javascript-or-go-default-by-the-suffix-or-command =
    c, c++, rust, java, kotlin, python, pypy, javascript, go 중 하나 [기본값: 확장자나 명령에 따라]
t-more-flags-for-the-compiler-or-interpreter-such-as-g-fsanitize-undefined =
    컴파일러나 인터프리터에 더 줄 옵션. 예: "-g -fsanitize=undefined"
t-allow-exactly-this-much-cpu-time-for-each-run-whatever-the-language =
    언어와 상관없이 실행마다 허용할 CPU 시간
t-allow-exactly-this-much-memory-whatever-the-language = 언어와 상관없이 허용할 메모리
t-let-this-program-rule-on-each-output-as-testlib-s-do-program-input-output-answer =
    출력을 판정할 채점기. testlib 방식으로 호출합니다: PROGRAM INPUT OUTPUT ANSWER
t-accept-real-numbers-within-this-absolute-or-relative-error-such-as-1e-6 =
    실수에 허용할 절대 또는 상대 오차. 예: 1e-6
t-compiler-flags-for-the-checker-and-other-helpers-such-as-i-testlib-start-with-a-role-as-in-checker-i-testlib-to-give-them-to-that-helper-alone =
    채점기 등 보조 프로그램의 컴파일 옵션. 예: "-I testlib". "checker: -I testlib"처럼 역할을 앞에 적으면 그 프로그램에만 줍니다
t-the-input-default-standard-input = 입력 [기본값: 표준 입력]
t-keep-the-input-as-a-case-which-judge-then-runs-first = 입력을 케이스로 보관합니다. `judge` 명령이 이 케이스부터 실행합니다
t-the-program-to-run-default-your-file-for-this-problem = 실행할 프로그램 [기본값: 이 문제의 내 파일]
t-c-c-rust-java-kotlin-python-pypy-javascript-or-go-default-by-the-suffix =
    c, c++, rust, java, kotlin, python, pypy, javascript, go 중 하나 [기본값: 확장자에 따라]
t-the-folder-to-work-in-if-it-exists-nothing-in-it-is-overwritten =
    작업할 폴더. 이미 있어도 안의 파일을 덮어쓰지 않습니다
t-python-java-or-c-the-judge-also-takes-c-rust-kotlin-pypy-javascript-and-go =
    python, java, c++ 중 하나. 채점은 c, rust, kotlin, pypy, javascript, go도 됩니다
t-ko-or-en-default-the-system-s = ko 또는 en [기본값: 시스템의 언어]
t-ko-or-en = ko 또는 en
t-change-only-this-problem-default-all-of-them = 이 문제만 바꿉니다 [기본값: 모든 문제]
t-leetcode-or-programmers-default-all-of-them = leetcode 또는 programmers [기본값: 모든 문제]
t-c-c-rust-java-kotlin-python-pypy-javascript-or-go = c, c++, rust, java, kotlin, python, pypy, javascript, go 중 하나
t-the-input-or-for-standard-input-default-the-problem-s-first-sample =
    입력 파일. 표준 입력이면 - [기본값: 문제의 첫 예제]
t-save-it-as-file-html-a-page-to-step-through-or-as-file-svg-or-file-png =
    한 단계씩 보는 페이지 FILE.html로, 또는 FILE.svg나 FILE.png로 저장합니다
t-show-only-what-is-found-up-to-this-distance = 이 거리까지 찾은 것만 보여 줍니다
t-show-only-this-one-of-several-tests-counted-from-1 = 여러 테스트 중 이것만 보여 줍니다. 1부터 셉니다
t-the-problem-with-both-reference-and-generator-it-may-be-left-out =
    문제. --reference와 --generator를 모두 주면 생략할 수 있습니다
t-a-right-program-to-compare-with-in-place-of-the-problem-s-solution =
    문제의 풀이 대신 비교할 올바른 프로그램
t-a-program-that-prints-an-input-when-given-a-seed-in-place-of-the-problem-s-generator =
    문제의 생성기 대신 쓸, 시드를 받아 입력을 출력하는 프로그램
t-arguments-for-the-generator-such-as-n-8-the-seed-comes-after-them =
    생성기에 줄 인자. 예: "-n 8". 시드는 그 뒤에 붙습니다
t-a-program-that-exits-with-0-or-42-if-its-stdin-is-a-legal-input-in-place-of-the-problem-s-strict =
    문제의 --strict 대신 쓸 검증기. 입력이 조건에 맞으면 종료 코드가 0이나 42입니다
t-repeat-an-earlier-hunt-default-a-new-seed = 이전의 반례 찾기를 똑같이 되풀이합니다 [기본값: 새 시드]
t-hunt-for-this-long-however-many-inputs-that-is = 입력의 수와 상관없이 이 시간 동안 찾습니다
t-try-this-many-inputs-default-1-600-small-ones-the-cases-of-judge-and-60-of-any-size =
    시험할 입력의 수 [기본값: 작은 입력 1,600개, `judge` 명령의 케이스, 여러 크기의 입력 60개]
t-stop-shrinking-after-this-long-default-15 = 반례를 줄이는 데 쓸 시간 [기본값: 15]
t-give-the-experiments-behind-a-hint-this-many-times-their-usual-time-on-a-slow-machine =
    느린 컴퓨터에서, 힌트를 위한 실험에 평소의 몇 배 시간을 줄지 정합니다
t-write-the-input-and-the-right-answer-to-stem-in-and-stem-out-which-must-not-exist =
    입력과 정답을 STEM.in, STEM.out 파일에 씁니다. 이미 있으면 안 됩니다
t-save-the-right-search-on-that-input-as-file-svg-or-file-png-or-the-whole-report-as-file-html =
    반례의 올바른 탐색을 FILE.svg나 FILE.png로, 또는 보고서 전체를 FILE.html로 저장합니다
t-show-neither-the-hints-nor-the-drawing = 힌트와 그림을 보여 주지 않습니다
t-add-a-problem-from-a-clone-of-testcase-ac-from-its-samples-or-from-the-browser =
    testcase-ac 저장소, 예제 또는 브라우저에서 문제를 추가합니다
t-a-problem-s-folder-in-your-clone-of-testcase-ac-or-its-number-there-or-a-name-for-any-other-problem-such-as-pg-154540 =
    내려받은 testcase-ac 저장소의 문제 폴더나 문제 번호. 그 밖의 문제라면 pg-154540 같은 이름
t-two-files-with-a-sample-and-its-answer-may-be-repeated-default-paste-the-samples-from-the-site =
    예제 입력 파일과 정답 파일. 여러 번 쓸 수 있습니다 [기본값: 사이트의 예제를 붙여 넣기]
t-for-programmers-and-leetcode-the-function-in-java-such-as-int-solution-int-maps =
    프로그래머스와 LeetCode 문제의 Java 함수 선언. 예: "int solution(int[][] maps)"
t-programmers-or-leetcode-default-by-the-function-s-name =
    programmers 또는 leetcode [기본값: 함수 이름으로 판단]
t-a-right-program-which-gives-the-answers = 정답을 알려 줄 정답 코드
t-a-program-that-prints-an-input-when-given-a-seed-may-be-repeated =
    시드를 받아 입력을 출력하는 생성기. 여러 번 쓸 수 있습니다
t-a-program-that-exits-with-0-or-42-if-its-stdin-is-a-legal-input =
    표준 입력이 올바르면 0이나 42로 끝나는 검증기
t-the-problem-s-title = 문제의 제목
t-the-statement-s-time-limit-default-2 = 문제의 시간 제한 [기본값: 2]
t-the-statement-s-memory-limit-default-256 = 문제의 메모리 제한 [기본값: 256]
t-take-problems-from-the-competitive-companion-extension =
    Competitive Companion 확장 프로그램에서 문제를 받습니다
t-the-port-to-wait-for-the-extension-on = 확장 프로그램을 기다릴 포트
t-show-your-mistakes-how-far-you-are-in-each-chapter-and-what-is-due-to-be-solved-again =
    오답 노트와 장별 진도, 다시 풀 문제를 보여 줍니다
t-solve-a-problem-again-from-a-fresh-starter-and-with-its-hints-hidden =
    힌트를 다시 가리고 시작 코드부터 문제를 다시 풉니다
t-sit-a-mock-test-or-come-back-to-the-one-that-you-have-begun = 모의고사를 시작하거나 이어서 풉니다
t-save-it-as-markdown-in-a-file-that-does-not-exist-yet = Markdown으로 저장합니다. 이미 있는 파일이면 안 됩니다
t-the-problem-default-the-first-that-is-due = 문제 [기본값: 다시 풀 때가 된 첫 문제]
t-the-number-of-problems-default-3 = 문제 수 [기본값: 3]
t-the-time-limit-default-90 = 제한 시간(분) [기본값: 90]
t-draw-only-from-the-problems-of-leetcode-or-of-programmers =
    leetcode 또는 programmers 문제에서만 뽑습니다
t-end-the-test-now-and-judge-it = 모의고사를 지금 끝내고 채점합니다
t-print-this-message-or-the-help-of-the-given-subcommand-s = 이 도움말이나 지정한 명령의 도움말을 보여 줍니다
t-print-help-see-a-summary-with-h = 도움말을 보여 줍니다(요약은 '-h')
t-print-help-see-more-with-help = 도움말을 보여 줍니다(자세한 내용은 '--help')
t-print-help = 도움말을 보여 줍니다
t-print-help-for-the-subcommand-s = 도움말을 볼 명령
t-print-version = 버전을 보여 줍니다
