"""The wordings by which doubts.py tells a promise about the input from other sentences."""

DISTINCT = (
    r"서로 다[른르]|중복|모두 다[른르]|(?<!거나 )같은 [^.]{0,40}(?:없|않)|같지 않|겹치|순열|고유한"
    r"|두 번 이상|한 번씩|한 번만|최대 (?:하나|한)|유일"
    r"|strictly|distinct|different|unique|permutation|no two|< \w+\[i ?\+ ?1\]"
)
ORDERED = (
    r"오름차순|내림차순|정렬|증가하는 순|감소하는 순|순으로|(?<!놓)[은큰른] 순서"
    r"|sorted|creasing|scending"
    r"|<=? \w+\[i ?\+ ?1\]"
)
EXAMPLE = (
    r"^\(?(?:예를 ?들|예컨대|예\)|(?:위|아래|다음)의? (?:그림|예)|For (?:example|instance)"
    r"|In the (?:example|figure)"
    r"|The (?:example|figure|picture))"
)
# These say outright that some inputs are not given.
GUARANTEE = (
    r"보장|주어지지 않|만 주어|만 입력"
    r"|입력(?:은 |에는|에 대[해하]|으로 [가-힣]+는 (?!.*프로그램을 작성))"
    r"|guarantee|\bassume(?! \w+ to be|.* plays? optimally)"
    r"|(?:cases|inputs?) (?:is|are|will be|has been) generated|(?<!to )(?<!, )ensure"
)
LEAD_IN = (
    r"(?:(?:The )?(?i:inputs?|test ?cases) (?:is|are|will be|has been) generated"
    r" (?:such|so|in a way)|It(?: is|'s) guaranteed|You (?:may|can) assume) that"
)
OUTRIGHT = rf"{GUARANTEE}|(?:항상|언제나) [^,]{{0,20}}(?:존재|가능|수 있)|always (?:exist|possible)"
OUTPUT = r"^(?!.*프로그램을 작성).*출력"  # It may ask for an order, or for different values.
# These are looked for in the whole statement.
PROMISE = (
    rf"{GUARANTEE}|(?:항상|언제나|반드시)[^,]{{0,30}}"
    r"(?:존재|가능|있|주어|[작크같]다|이[하상다]|연결|다르"
    r"|[된됩]|입니다)|유일|경우[는가도] 없|넘지 않|넘어가지|보다 작거나|\d.*범위|범위.*\d"
    r"|(?:배|짝|홀|소|제곱)수(?:이[다고며]|라고 가정)|[짝홀소]수(?: [a-z]|만)"
    r"|(?:[A-Za-z]|답|경로|입력).*가정"
    r"|always|not exceed|\bfits? (?:in|within)"
)
# So are these, if the input has a list or a text that they could be about.
STRUCTURE = (
    r"트리|(?:서로|모두) 다[른릅르]|중복|순열|정렬[되된](?! 결과)|제곱[수꼴인]"
    r"|순으로 (?:담|들어|주어)"
    r"|길이가 같|이진수|수식[이을은] (?:주어|담|나타)"
    r"|\b(?:tree|sorted|valid)\b|distinct|unique|permutation|strictly \w+creasing"
    r"|(?<!that )(?<!if )no two|exactly one|same length|at most once|같은 [가-힣]+[이가는은] 없"
)
# So are these, on a page with no Input section, where it is the story that describes the input.
DESCRIPTION = (
    r"항상|반드시|연결(?![하되]는)|connected(?! comp)|제외하고는? 모|공백.{0,9}구분"
    r"|\bwhere [\w ]+[<>]"
)
# A tree of some kind that the notation does not know, such as a heap.
SPECIAL_TREE = (
    r"given (?:the )?roots? of (?:an?|two) (?!(?:non-empty )?(?:binary )?(?:search )?tree)"
    r"[\w -]{1,30} trees?\b"
)
# What a sentence asks for, as opposed to what it says is given.
REQUEST = (
    r"(?:주어[질졌을]+ 때|^(?=.*[가-힣])(?!.*(?:주어|항상.*[며고],? |보장))).*"
    r"(?:return|리턴|반환).*"
    r"|주어[질졌을]+ 때(?!.*(?:항상|보장)).*(?:프로그램을 작성|출력).*"
    r"|(?:보다 작거나|넘지 않|범위)(?=.*(?:프로그램을 작성|출력))"
    r"|(?:^|, (?:and )?)(?:[Rr]eturn|[Ff]ind|[Dd]etermine|[Rr]emove|[Cc]onvert|[Cc]ount) "
    r"(?!.*(?:guarantee|assume|always|, which (?:is|are)|in (?:the|a) sorted))[^가-힣]*$"
)
# A gloss, or that things are numbered, says nothing new about the values in the input.
NUMBERING = (
    r"\(i\.e\.,[^()]*\)|"
    r"(?:서로 다른 |유일한 |고유한 )?번호[를가] [가-힣 ]*(?:매[겨긴]|붙)"
    r"|(?:unique|distinct) (?:labels|\w+ \(?(?:labeled|numbered))"
)
GIVING = r"주어(?!진 )|\b[Gg]iven\b(?! (?:array|list|string|graph|tree))|\bYou have\b|\binput\b"
# With one of these, a sentence may be about the input, whatever the page calls that elsewhere.
ANY_INPUT = (
    r"입력|유일|exactly|수열|배열|리스트|문자열|원소|^(?:There (?:is|are)|No two|All|Each|Every)\b"
    r"|^The (?:\w+ )?(?:input|array|list|string|elements|values|numbers|integers)\b"
)
# In a design, these say when a method may be called.
PRECONDITION = (
    r", which (?:is|was|has|must)|^No \w+ |\bmust (?:be|exist|not)|\bwill (?:only|not|never) be"
    r"|\b(?:an?|the) (?:existing|new|non-?empty) (?:id|key|name)\b"
)
# A word with a subject's particle. The excluded syllables end verbs, which take the same sound.
SUBJECT_NOUN = (
    r"(?<!\w)(?!경우)(\w+?)(?<![하되있없지않오라다보같많받들])들?(?:[은는이가도]|에는|의) "
)
# A sentence that defines a word, sets the task or tells the rules of its game.
NOT_ABOUT_INPUT = (
    r"라고 (?:한다|합니다|하자|부[른릅]|정의)|정의[한합된됩]|(?:려고|고자) [한합]|싶[습다은]"
    r"|경우에는 |경우도 있|기도 [한하합]|가야 [한합]|해야|[되돼]어야|해보겠|때문이다"
    r"|수도? 있(?:다|습니다)\W*$|안 ?된다|[이으하되]면[, ]"
    r"|\b[Ii]f\b|^Otherwise"
    r"|^(?:Note:? (?:that )?)?(?:In an?|[Aa]n?|Two|The \w+ of an?) [\w -]{1,50}? "
    r"(?:is|are|consists)\b(?! sorted| distinct| unique)|^(?:For each|Consider|It can be)"
    r"|\b(?:[Ww]e call|defined|considered|is said|is called|[Yy]our (?:task|goal)|proven|shown"
    r"|should|[Yy]ou (?:must|want|need|can|have to|return)|(?:can|may) be|does not have to)\b"
)
# With no Input section, a constraint may only say what a value means, or what to do.
EXPLANATION = (
    r"(?:return|리턴|반환|정렬) ?(?:해 ?주세요|합니다|하세요|하면 됩니다)|(?:의미|뜻)[합입]니다\W*$"
    r"|(?:나타냅니다|수도? 있습니다"
    r"|(?:구[분별]|간주|취급|무시|처리|삭제|이동|수행|사용|계산)(?:합니다|한다)"
    r"|(?:구[분별]|고려)하지 않습니다|정해져 ?있지 않습니다|하면 됩니다"
    r"|[남낮높바][깁춥입꿉]니다)\W*$"
)
# Endings that say how things are. Any other verb says what happens, or what to do.
STATE = (
    r"(?:[입집큽깁릅룹닙]|(?:있|없|않|같|작|많|적|짧|높|낮|갖)습|끝납|나타납|나옵"
    r"|(?:포함|등장|시작|존재|구성|만족|해당|증가|감소|일치|[한고]정|제[한공]|연결|동일|가정"
    r"|표[시현]"
    r"|기입|입력|[로이가])\s?[합됩])니다\W*$"
)
ONLY_GIVING = r"입력으로 (?:배열|문자열|정수)? ?[이가] 주어[진집][가-힣]+\.?"
MEANING = (
    r"(?:의 개?수|번호|좌표|위치|지점|끝점|이름|점수|비용|무게|가격|양|시간|거리|정보)"
    r" ?(?:입니다|이다)\W*$|해야 합니다\W*$"
    r"|(?:정수|자연수)입니다\W*$|(?:담고|담겨|적혀) 있습니다|단위는"
)
# These are looked for in the unread words of the Input section.
CONSTRAINT = (
    rf"{PROMISE}|{STRUCTURE}|{DISTINCT}|{ORDERED}|[<>=]|없|않|아니|적어도|반드시|항상|이상|이하"
    r"|미만"
    r"|(?:최대|최소) ?(?:\d|[A-Za-z]|하나|한 (?!도)|두 )|보다|정확히|무조건|단 [한하]"
    r"|(?<!줄에 )(?:한 ?개|하나)(?:만|뿐|이다)"
    r"|모두 같|동일|존재(?!하며)|가능|연결(?![하되]는|했|된 |이 되|되어 있다?는)|부모|합이|짝수"
    r"|홀수|소수|배수|실수|또는|중 하나|자리(?![가는에를]|의 개?수)"
    r"|(?<![\w+\-] )(?<![\w+\-])\d+(?!\d| ?[번개째]|차원|부터 (?:시작|순서))"
    r"|\b(?:no|not|never|least|most|exactly|only|exists?|connected|even|odd|prime|either"
    r"|divisible|multiple of|power|real|than|valid|sum)\b"
    r"|(?<!에)[은는],? \d+(?!\d|차원|부터 시작|번이[고다]|개의 (?:정수|자연수|수))"
)
HARMLESS = (
    r"all (?:the )?(?:input )?(?:values|numbers)(?: in (?:the )?input)? are integers"
    r"|\w+(?:(?:, | and )\w+)* (?:is an|are) integers?"
    r"|(?:it(?: is|'s) guaranteed that )?the sum of (?:[a-z]+ of )?\w+ (?:over|across|for) all"
    r" test ?cases(?: does)? +|모든 테스트 ?케이스[가-힣 ]{1,6}\w의 (?:총 ?)?합은 +[가-힣]{0,2}다"
    r"|(?:모든|입력되는|주어지는) [가-힣 ]{0,12}정수이?다"
    r"|.*(?:추가|별도의?) 제[한약] ?(?:사항|조건)?[이은]? 없[가-힣]+|입력은 표준 ?입력을 사용한다"
    r"|\|[^<>=]*\||(?:return|리턴) ?(?:값|할|하는).*|.*<= return ?할.*"
    r"|문제에 (?:나와 ?있지 않은|없는) 명령[가-힣 ]+"
    r"|Note: This question is the same.*|Answers within .* will be accepted"
    r"|all \w+ are integers|\( ?i는 [\d~ ]+사이의 정수입니다"
    r"|(?:입력으로 주어지는|입력되는) 모든 [가-힣]+ 정수이?다"
    r"|입력은 (?:아래|다음)[와과] 같이 주어진다"
    r"|(?!.*(?:보장|주어|존재|항상|[이하][고며],? )).*(?:return|리턴) ?"
    r"(?:해야|합니다|하면|할 )[^.]*"
    r"|(?:간선|도로|길)은 (?:방향성?이 없|양방향이)다|Part\d+ ==? \[Part\d+\]"
)
# Words that forbid nothing, though a part of them might.
IDLE = (
    r"(?:공백|빈 ?칸|띄어쓰기) ?없이|자연수 또는 0|0 또는 자연수|음이 아닌"
    r"|입력은 (?=[^.]*(?:줄|테스트)|여러 개의)|입력으로 주어지는|표준 ?입력을 사용한다|거쳐야 하는"
    r"|반드시 (?=거쳐|지나)"
    r"|(?:이동할|통과할|갈) 수 없다|[A-Z]자리"
    r"|빈 ?문자열(?:이 아니[며고다]|인 경우는 없[가-힣]*)|\d+ ?[행줄](?=으?로|에)"
    r"|하나 또는 그 이상의|[홀짝소]수인지"
    r"|non-?negative|without spaces|\bonly(?=\)? line)"
)
SEPARATORS = r"(?:빈 ?칸|공백)이 하나(?:씩| 이상)? 있|no blank lines|one or more spaces"
PERMISSION = (
    r"(?:(?:같을|있을|주어질|중복될|아닐|않을|개일|사용할|끝날) 수|수도) 있(?:다|습니다)\.?$"
    r"|^(?!.*\b(?:only|most|least|exactly|not|no|[Aa]ny|[Ee]very|[Aa]ll|[Ee]ach)\b)"
    r".*\b(?:can|may|might|could) (?:be (?!\w+ed\b)|contain|have)|not necessarily \w+\.?$"
)
LAST_PERMISSION = r"(?<=[고며]), [가-힣 ]{1,30} 수도 있(?:다|습니다)\.?$"
DEFINITION = (
    r"[A-Za-z]\w* ?[은는] .*"
    r"(?:[개갯회횟 ]수|크기|길이|무게|가치|높이|비용|가격|좌표|점수|시간|거리|번호|나이)이?다"
    r"|^[A-Za-z][A-Za-z\d_, ]*[은는] (?:모두 )?(?:정수|자연수|양의 정수)이다"
    r"|번째 .* 수이다|번호[는가] [\w ]+(?:이고|매겨)"
)
SAYS_MORE = r"[,<>\d]|지만|으며|음수"
MEANS = r"(?:(?:의미|뜻)(?:이다|한다)|나타낸다)\W*$"
CLAUSE_BREAK = r", (?:and|but) | and (?=you )|; |(?<=[고며]), "
RESTATING = r"^\(?(?:즉|다시 말해|In other words|That is),"
DESCRIBING = rf"{DEFINITION}|{IDLE}|구성|형식|단위는|의미|나타[낸내]|뜻|구분|denot|mean|describ"
