### Translated from the English with the checksum c47ed9f3

error = 오류: { $reason }
note = 참고: { $note }
hint = 힌트: { $hint }
cannot-read = { $file } 파일을 읽을 수 없습니다
cannot-write = { $file } 파일을 쓸 수 없습니다
cannot-run = { $program } 프로그램을 실행할 수 없습니다

ambiguous-problem = `{ $name }`에 해당하는 문제가 여럿입니다: { $names }
no-such-problem = `{ $name }` 문제는 없습니다. 가장 비슷한 이름은 `{ $nearest }`입니다
add-brings-a-problem = 다른 문제는 `grid-course add` 명령으로 강좌에 추가할 수 있습니다. 방법은 `grid-course add --help` 명령으로 보세요
problem-comes-first = { $file } 앞에 문제 이름을 적거나, --reference와 --generator를 모두 지정하세요
no-program = PROGRAM을 적거나, `--` 뒤에 명령을 적으세요
no-such-program = { $file } 파일이나 크레이트가 없습니다. 명령을 실행하려면 그 앞에 `--` 표시를 적으세요
unknown-kind-of-file =
    확장자가 .{ $suffixes } 중 하나인 파일을 주거나 --language 옵션을 지정하세요. 다른 프로그램을 실행하려면 명령 앞에 `--` 표시를 적으세요
unknown-language = 다음 중 하나여야 합니다: { $names }
unknown-locale = ko 또는 en이어야 합니다
name-your-language = `--language python`처럼 언어를 지정하세요
unclosed-quote = { $flag } 값의 따옴표가 닫히지 않았습니다
cannot-prepare = { $role } 프로그램을 준비할 수 없습니다

not-a-course-folder =
    여기는 강좌 폴더가 아니어서 내 파일이 없습니다. `grid-course init my-course --language python` 명령으로
    폴더를 만들고(java나 c++도 됩니다), `cd my-course` 명령으로 들어가세요
file-names-no-language = { $file } 파일에는 언어 이름이 있어야 합니다: { $reason }
starters-written = { $folder }에 시작 코드 { $count }개를 만들었습니다. 원래 있던 파일은 그대로입니다.
language-is-still = 이 폴더의 언어는 여전히 { $old }입니다. `grid-course language { $new }` 명령으로 바꿀 수 있습니다.
to-begin = 시작하려면 다음 두 줄을 입력하세요.
your-file-is-now = 이 문제의 파일은 이제 { $file }입니다.
course-language-changed = 강좌의 언어는 이제 { $language }입니다. 다른 파일과 통과 기록은 그대로 남습니다.
site-chosen =
    { $site ->
        [none] 이제 모든 문제를 차례로 풉니다.
       *[other] 이제 { $site } 문제만 차례로 풉니다.
    }
locale-changed = 이제 이 폴더에서는 한국어로 안내합니다.
loop-will-open-here = `grid-course` 명령을 입력하면 이 문제부터 시작합니다.
file-was-reset =
    { $file }에는 이제 시작 코드가 들어 있습니다.{ $old ->
        [none] { "" }
       *[other] { " " }이전 코드는 { $old }에 있습니다.
    }
cannot-judge-yet = 경고: 아직 채점할 수 없습니다. { $reason }

list-header = # | 문제 | 진행 | 장 | 제목
chapter-name =
    { $name ->
        [queue] 큐와 거리
        [groups] 연결 요소
        [many-starts] 여러 시작점
        [backwards] 역방향 탐색
        [routes] 경로 복원
        [moves] 여러 가지 이동
        [races] 경주
        [shapes] 모양
        [repeats] 반복 탐색
        [layers] 상태 추가
        [costs] 비용
        [boards] 판 상태
        [languages] 입력과 언어
       *[other] { $name }
    }
not-passed = { "" }
passed = 통과
passed-and-edited = 통과 후 수정함
tried = 도전 중
begun-again = 다시 푸는 중
passed-with-hints = 통과(힌트)
passed-after-the-solution = 통과(풀이 참고)
passed-in-a-mock-test = 모의고사 통과
only-a-function =
    { $site }에서는 `main` 없이 함수 하나만 작성합니다. 이 함수는 입력을 읽지 않고, 답을 반환합니다.
    C, Go, Kotlin에서는 인자를 한 줄에 하나씩 JSON으로 읽는 프로그램 전체를 작성하세요.
stated-limits = 시간 제한은 { $seconds }초, 메모리 제한은 { $megabytes } MB입니다.
our-limits = 여기서는 { $seconds }초와 { $megabytes } MB까지 허용합니다. 직접 정한 제한이라 { $site }의 제한과 다를 수 있습니다.
example = 예제:
example-named = 예제({ $name }):
example-answer = 답:
practice-file =
    { $is_new ->
        [true] { $file } 파일을 만들었습니다.
       *[false] { $file } 파일은 이미 있으므로 그대로 둡니다.
    } 다음 명령으로 채점합니다. --watch 옵션을 붙이면 저장할 때마다 채점합니다.
no-lesson =
    { $name } 문제에는 강의가 없습니다. { $is_added ->
        [true] 비슷한 기법을 다루는 장은 `grid-course list` 명령으로 찾아보세요.
       *[false] 강의를 만들려면 crates/{ $name }/lesson.md 파일을 쓰세요.
    }
now-try-it = 이제 직접 풀어 보세요.
if-you-get-stuck = 막히면 `{ $invocation } hint { $name }` 명령으로 힌트를 볼 수 있습니다.
more-hints = 힌트 { $count }개 중 { $number }번째입니다. 한 번 더 요청하면 다음 힌트가 나옵니다.
no-more-hints = 힌트는 여기까지입니다. 나머지는 `{ $invocation } solution { $name }` 명령으로 볼 수 있습니다.
show-solution-anyway = { $name } 문제를 아직 통과하지 않았습니다. 그래도 풀이를 볼까요? [y/N]
a-hint-gives-less-away = `{ $invocation } hint { $name }` 명령은 조금만 알려 줍니다.
no-plain-program = 이 문제에는 { $language } 모범 코드가 없습니다.
plain-program-in-other-language = { $wanted } 모범 코드가 없어서 { $language } 코드를 보여 드립니다.
the-input = 입력:
the-answer = 답:
no-sample = 이 문제에는 예제가 없으니 파일을 지정하세요
saved-for-a-browser = { $file } 파일에 저장했습니다. 웹 브라우저로 열 수 있습니다.

problem-is = 문제 { $number }/{ $count } { $name }: { $title }
passed-so-far = { $count }문제 중 { $passed }문제를 통과했습니다.
your-file-is = 내 파일: { $file }
loop-needs-a-terminal = 터미널에서 `grid-course` 명령을 실행하면 저장할 때마다 채점합니다.
how-to-start =
    { $is_in_exam ->
        [true] l 키를 눌러 문제를 읽으세요. 파일을 저장할 때마다 예제로 실행합니다.
       *[false] l 키를 눌러 강의와 문제를 읽으세요. 파일을 저장할 때마다 채점합니다.
    }
key-label =
    { $action ->
        [lesson] 강의
        [statement] 문제
        [hint] 힌트
        [run] 내 입력 실행
        [page] 페이지
        [more] 전체 결과
        [hunt] 반례 찾기
        [judge] 채점
        [solution] 풀이
        [list] 문제 목록
        [next] 다음 문제
       *[quit] 끝내기
    }
keys-for-reading = [Space] 다음 쪽  [위] [아래] 스크롤  [Esc] 또는 [q] 돌아가기
keys-for-choosing = 입력하면 검색합니다.  [위] [아래] 이동  [Enter] 선택  [Esc] 돌아가기
keys-for-typing = [Ctrl-D] 실행  [Home] 모두 지우기  [Esc] 돌아가기
scroll-position =
    { $count }줄 중 { $last }줄. { $is_at_end ->
        [true] 여기가 끝입니다.
       *[false] Space 키를 누르면 이어집니다.
    }
search-for = 검색: { $text }
type-or-paste = 프로그램에 줄 입력을 치거나 붙여 넣으세요.
press-k-to-keep = k 키를 누르면 이 입력을 케이스로 보관하고, r 키를 누르면 고칠 수 있습니다.
job-is-running =
    { $task ->
        [judge] 채점하고 있습니다.
        [hunt] 반례를 찾고 있습니다.
        [run] 실행하고 있습니다.
       *[record] 페이지에 보여 줄 탐색을 기록하고 있습니다.
    } Esc 키로 멈춥니다.
accepted = AC (맞았습니다)
accepted-on-the-samples = 주어진 케이스는 모두 AC (맞았습니다). 통과로 기록하지는 않습니다
accepted-on-one-input = AC (맞았습니다): 이 입력 하나만 맞은 것이고, 아직 통과는 아닙니다
no-verdict = 채점 결과가 없습니다.
course-is-passed = 강좌의 모든 문제를 통과했습니다. 수고하셨습니다!
problem-is-passed = 통과했습니다! s 키로 모범 코드와 비교하거나, n 키로 다음 문제로 가세요.
page-is-open =
    { $is_open ->
        [true] 페이지는 { $file }입니다. 브라우저가 열리지 않으면 이 파일을 직접 여세요.
       *[false] 웹 브라우저로 { $file } 파일을 여세요.
    }
watch-needs-a-file = --watch 옵션에는 소스 파일이 필요합니다
waiting-for-a-save = { $file } 파일이 다시 저장되기를 기다립니다. Ctrl-C 키로 끝냅니다

type-your-input =
    입력을 치거나 붙여 넣으세요. 그다음 빈 줄에서 { $is_windows ->
        [true] Ctrl-Z 키와 Enter 키를
       *[false] Ctrl-D 키를
    } 누르세요.
run-needs-a-program = `--program main.py`처럼 프로그램을 지정하세요
input-is-too-large = 입력이 { $megabytes } MB보다 큽니다. 조건에 맞는 입력은 이렇게 클 수 없습니다
it-printed = 함수가 출력한 내용:
it-wrote-to-stderr = 표준 에러(stderr)에 출력한 내용:
your-answer = 내 답:
the-right-answer = 정답:
input-is-not-legal = 문제의 조건에 맞지 않는 입력이어서 비교할 정답이 없습니다. { $reason }
input-is-kept = 입력을 { $file }에 보관했습니다. 앞으로 이 케이스부터 채점합니다.
illegal-input-is-not-kept = 문제의 조건에 맞는 입력만 케이스로 보관할 수 있습니다.

progress =
    { $work }{ $count ->
        [0] { "" }
       *[other] : 지금까지 입력 { COUNT($count) }개
    }
hunting = 반례 찾는 중
looking-for-smaller = 더 작은 입력 찾는 중
shrinking = 입력 줄이는 중
running-again = 다시 실행하는 중
looking-for-the-cause = 원인 찾는 중
watching-the-search = 탐색 지켜보는 중
running-with-checks = 검사하며 실행하는 중
counting-lines = 줄마다 실행 횟수 세는 중
measuring-growth = 연산량 증가 재는 중
trying-the-programs = 문제의 프로그램을 컴파일하고 시험하는 중

cases-left = 이것부터 고칠 수 있도록 여기서 멈춥니다. 나머지 { $count }개는 --all 옵션으로 실행합니다
passed-and-failed = { $passed }개 통과, { $failed }개 실패
small-inputs-passed = 생성한 작은 입력 { $count }개도 모두 맞았습니다
compiler-warned = 컴파일러가 버그일 때가 많은 부분을 경고했습니다.
printed-without-a-buffer = 출력 버퍼를 끄면, 프로그램이 멈추기 전에 다음 내용이 나옵니다.
another-input =
    { $has_hints ->
        [true] 다음의 작은 입력도 반례입니다. 힌트는 이 입력에 관한 것입니다.
       *[false] 다음의 작은 입력도 반례입니다.
    }
read-about-it = 이 함정을 다루는 강의: { $invocation } lesson { $chapter }
failure-found = { $count }번째 입력에서 { $verdict }, 시드 { $seed }. { $ending }
ending-shrunk = 줄인 반례
ending-costly = 입력은 { $size }입니다. 더 작으면 시간 안에 끝날 수 있으므로 줄이지 않았습니다
ending-whole = 생성기가 만든 가장 작은 반례
ending-out-of-time = 줄이는 데 쓸 시간 { $seconds }초가 지났습니다. --shrink-seconds 옵션으로 늘릴 수 있습니다
input-is-long = (모두 { $bytes }바이트입니다. --save STEM 옵션으로 저장할 수 있습니다)
no-failure = 입력 { $count }개에 반례가 없습니다(시드 { $seed }). 가장 큰 입력은 { $size }입니다
hunt-was-cut-short =
    입력 { $count }개를 시험한 뒤 시간이 다 되었고(시드 { $seed }), 최대 { $untried }개가 남았습니다. 그때까지 반례는
    없었지만 프로그램이 맞다는 뜻은 아닙니다. --seconds 값을 늘리면 끝까지 찾습니다.
no-legal-input =
    조건에 맞는 입력을 하나도 시험하지 못했습니다{ $reason ->
        [none] { "" }
       *[other] : { $reason }
    }
right-by-luck =
    답은 모두 맞았지만 운이 좋았을 뿐입니다. 검사를 켜고 빌드하면 다음 입력에서 정의되지 않은 동작 때문에 멈춥니다.
    다른 컴파일러나 채점 사이트에서는 어떤 결과가 나올지 알 수 없습니다.
picture-needs-a-problem = 그림은 문제의 풀이가 그리므로, --picture 옵션에는 문제 이름이 필요합니다
cannot-save-picture = 그림을 저장할 수 없습니다: { $reason }
save-exists = { $file } 파일이 이미 있습니다. --save 옵션에 다른 이름을 주세요
save-has-no-folder = 저장할 { $folder } 폴더가 없습니다
saved-input-alone = { $input } 파일만 저장했습니다. 단순 풀이로 답을 구하기에는 입력이 너무 큽니다
saved-case = { $input }, { $output } 파일을 저장했습니다
saved-file = { $file } 파일을 저장했습니다

page-heading = { $name }: { $verdict }, 시드 { $seed }

page-no-replay = 다시 보기가 없습니다. 입력이 작아야 하고, Python, Java, C, C++ 탐색이 끝까지 실행되어야 합니다.
frame-caption =
    { $action ->
        [put] 넣습니다: { $place }
        [take] 꺼냅니다: { $place }
        [call] 호출합니다: { $place }
       *[return] 호출이 끝납니다: { $place }
    }

## The command line

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
argument-is-required = 다음 인자가 필요합니다: { $argument }
argument-is-repeated = '{ $argument }' 인자는 한 번만 쓸 수 있습니다
argument-is-unknown = '{ $argument }' 명령이나 인자는 없습니다
arguments-conflict = '{ $argument }', '{ $other }' 인자는 함께 쓸 수 없습니다
value-is-required = '{ $argument }'에는 값이 필요합니다
value-is-invalid = '{ $argument }'의 값 '{ $value }'에 문제가 있습니다. { $reason }
try-help =
    { $similar ->
        [none] 자세한 내용은 '--help' 옵션으로 보세요.
       *[other] 비슷한 이름: '{ $similar }'. 자세한 내용은 '--help' 옵션으로 보세요.
    }

## add

bad-problem-name =
    `{ $name }`: 그런 폴더가 없고, 문제 이름으로도 쓸 수 없습니다. 이름은 pg-154540처럼 영어 소문자로 시작하고 소문자, 숫자,
    `-`만 써야 합니다
course-has-the-problem = { $name } 문제는 이미 강좌에 있습니다. `grid-course go { $name }` 명령으로 이동하세요
number-is-not-in-the-clone =
    { $clone ->
        [none] testcase-ac 저장소가 어디에 있는지 모릅니다. `grid-course add ../testcase-ac/testcase/boj/{ $number }`처럼
            폴더를 한 번 알려 주세요
       *[other] { $clone } 폴더에 { $number }번 문제가 없습니다. 저장소를 옮겼다면 문제 폴더를 다시 알려 주세요
    }. 저장소가 없으면 `grid-course add boj-{ $number }` 명령으로 예제만 추가할 수 있습니다
clone-is-known = 저장소 위치를 기억했습니다. 이제 `grid-course add 3055`처럼 번호로 문제를 추가하세요.
folder-holds-no-problem = { $folder } 폴더에 testcase-ac 형식의 프로그램이나 케이스가 없습니다. testcase/boj/3055처럼 문제 하나의 폴더를 지정하세요
file-is-not-ordinary = { $file } 파일은 링크나 특수 파일이거나 { $megabytes } MB보다 큽니다
helper-language-is-unknown = { $file } 파일은 채점기가 실행할 수 있는 언어가 아닙니다
paste-the-samples = 사이트의 예제를 제목까지 그대로 복사해서 붙여 넣으세요.
sample-is-empty = { $file } 파일이 비어 있어서 예제로 쓸 수 없습니다. 파일을 저장한 뒤 다시 해 보세요
paste-has-no-sample = 붙여 넣은 글에서 "예제 입력"과 "예제 출력" 같은 제목을 찾지 못했습니다. --sample IN OUT 옵션을 쓰세요
waiting-for-the-browser = { $port }번 포트에서 기다립니다. 문제나 대회 페이지를 열고 Competitive Companion 버튼을 누르세요.
programs-will-run = { $name } 문제의 프로그램들은 지금, 그리고 채점할 때마다 이 컴퓨터에서 내 권한으로 실행됩니다.
cannot-add = { $name } 문제를 추가할 수 없습니다
on-the-case = { $name } 케이스
label-reference = 정답 코드
answers-disagree = 둘 다 정답이어야 하는 두 답이 서로 다릅니다:
problem-has-no-case = { $name } 문제에는 정답이 있는 케이스가 없습니다. `grid-course add { $name }` 명령으로 예제를 추가하세요
lacks-checker =
    { $name } 문제는 정답이 여러 개일 수 있는데 체커가 없어서 정답 코드와 같은 답만 맞는 것으로 봅니다.
    `grid-course add { $name } --checker FILE` 명령으로 추가할 수 있습니다.
problem-was-added =
    { $name } 문제를 추가했습니다(고정 케이스 { $cases }개). 내 파일은 { $file }입니다. `grid-course go { $name }` 명령으로
    이 문제를 시작하세요.
added-problem-is-not-drawn = { $name } 문제는 직접 추가한 문제라서 실행하거나 그려 줄 풀이가 없습니다. 내 탐색은 `grid-course page { $name }` 명령으로 볼 수 있습니다

## review, again and exam

review-chapters = 장별 진도
review-mistakes = 오답 노트: 자주 한 실수
review-due-heading = 다시 풀 문제
review-nothing = 아직 없습니다.
review-chapter =
    { $chapter }: { $count }문제 중 { $passed }문제 통과{ $helped ->
        [0] { "" }
       *[other] , 도움받은 문제 { $helped }개
    }{ $tried ->
        [0] { "" }
       *[other] , 도전 중 { $tried }개
    }
review-mistake =
    { $count }번, { $problems }{ $chapter ->
        [none] { "" }
       *[other] { " " }(복습할 장: { $chapter })
    }. 최근 사례: { $message }
review-due =
    { $is_due ->
        [true] 지금({ $date }부터)
       *[false] { $date } 예정
    }: { $name }, { $title }
review-advice = `grid-course again` 명령으로 첫 문제부터 다시 풀어 보세요. 예전 파일은 남겨 둡니다.
nothing-is-due = 오늘 다시 풀 문제는 없습니다. `grid-course again 2178`처럼 문제를 지정하세요
exam-time-left = 모의고사: { $minutes }분 남음.
exam-goes-on =
    모의고사는 { $folder } 폴더에 있고, 시간은 계속 갑니다. 이어서 풀려면 `grid-course exam`, 끝내려면
    `grid-course exam --finish` 명령을 쓰세요.
exam-is-unfinished = 이미 시작한 모의고사가 있습니다. 이어서 풀려면 `grid-course exam`, 끝내려면 `grid-course exam --finish` 명령을 쓰세요
no-exam = 진행 중인 모의고사가 없습니다. `grid-course exam` 명령으로 시작하세요
exam-problem-was = { $question }: { $name } { $title } (장: { $chapter })
exam-no-answer = 시간 안에 저장한 답안이 없습니다.
exam-result = { $count }문제 중 { $passed }문제를 통과했습니다. 자세한 결과는 { $file } 파일에 있고, 오답 노트에도 적었습니다.
in-a-mock-test = 모의고사에서는 예제와 직접 만든 입력만 쓸 수 있습니다. 전체 채점은 끝난 뒤에 합니다
