piece-mostMovesGenitive =
    { $most ->
        [one] { $most } хода
        [few] { $most } ходов
        [many] { $most } ходов
       *[other] { $most } хода
    }
piece-endingOn =
    { $side ->
        [left] башня оказывается на левом стержне
        [middle] башня оказывается на среднем стержне
        [right] башня оказывается на правом стержне
       *[numbered] башня оказывается на стержне { $peg }
    }

check-title = Проверка решения
check-field = Вывод программы или по одному ходу в строке
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Список слишком длинный, чтобы показать его здесь.
check-open = Открыть файлы
check-drop = Перетащи сюда один файл или работы всего класса
check-noFiles = В этой папке нет файлов.
check-asThat = Так и проверить
check-notLoaded = Не удалось загрузить проверку.
check-goalPeg =
    { $side ->
        [left] Левый
        [middle] Средний
        [right] Правый
       *[numbered] { $peg }
    }
check-goalAny = Любой
check-goalOwn = Как задано
check-run = Проверить

grade-perfect = Решено за минимум ходов
grade-solved = Решено
grade-unconfirmed = Не подтверждено
grade-otherPuzzle = Другая задача
grade-unfinished = Не решено
grade-wrong = Ошибка

question-pegs = Это решение, только если стержни слева направо — { $names }.
question-order = Это решение, только если в каждой строке первым назван стержень, на который кладут диск.
question-largestFirst = Это решение, только если у самого большого диска самый маленький номер.
question-number = Это решение, только если число в строке { $line } — не номер диска.
question-remark = Это решение, только если строка { $line } — не ход. Если так, удали её.
question-move = Это решение, только если строка { $line } — ход. Если так, запиши её как другие ходы.

answers-title = Как читать ходы
answers-needed = Нужен твой ответ
answers-pegs = Названия стержней слева направо
answers-order = Какой стержень назван в строке первым?
answers-disks = У какого диска самый маленький номер?
answers-open = Не задано
answers-source = Откуда
answers-target = Куда
answers-smallest = У меньшего
answers-biggest = У большего
answers-ignored = Не проверять

verdict-wrong = Ошибка в строке { $line }
verdict-boardBefore = Поле перед строкой { $line }
verdict-otherTower =
    { $kind ->
        [perfect] Это идеальное решение для { piece-disksGenitive }: { piece-endingOn }.
       *[longer] Это решение для { piece-disksGenitive }: { piece-endingOn }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] Это идеальное решение задачи { $code }.
       *[longer] Это решение задачи { $code }.
    }
verdict-solvedDetail = { piece-moves }; минимум — { $minimum }.
verdict-unsolvedDetail = { piece-moves } по правилам, до цели — ещё { $left }.
verdict-puzzle = Задача { $code }.
verdict-ownPuzzle = В заголовке списка указана задача { $code }, по ней он и проверен.
verdict-names = Принятый порядок стержней слева направо: { $names }.
verdict-sourceFirst = Первым в каждой строке считался стержень, с которого берут диск.
verdict-targetFirst = Первым в каждой строке считался стержень, на который кладут диск.
verdict-skipped =
    { $count ->
        [1] В строке { $lines } ход не найден.
       *[other] В строках { $lines } ходы не найдены.
    }
verdict-skippedMany = Ходы не найдены в строках { $lines } и ещё в { $more }.

listForm-movesAndPositions = Позиции, приведённые вместе с ходами, не проверялись.
listForm-positions = Ходы восстановлены по разнице между позициями.
listForm-table = Столбцы прочитаны по их заголовкам.

diskNumbers-smallestIsOne = Считалось, что у самого маленького диска номер 1.
diskNumbers-smallestIsZero = Считалось, что у самого маленького диска номер 0.
diskNumbers-largestIsOne = Считалось, что у самого большого диска номер 1.
diskNumbers-largestIsZero = Считалось, что у самого большого диска номер 0.
diskNumbers-notRead = Ещё одно число в каждой строке не считалось номером диска.

mistake-illegal = Ход { $number }. { $rule }
mistake-wrongDisk = Ход { $number }. Указан диск { $named }, но сверху лежит диск { $top }.
mistake-notAPeg = Ход { $number }. Стержня «{ $name }» нет.
mistake-alreadySolved = Ход { $number }. Задача уже была решена.

listFault-tooLarge = Превышен предел в { $mostMib } МиБ.
listFault-tooManyMoves = В списке может быть не больше { piece-mostMovesGenitive }.
listFault-empty = Ходы не найдены. Пиши по одному в строке, например 1-3 или A->C.
listFault-noMoves = «{ $text }» — не ход, и в других строках ходов тоже нет. Пиши по одному в строке, например 1-3 или A->C.
listFault-unreadable = Строка { $line } — не ход: «{ $text }».
listFault-tooWordy = Здесь больше слов и знаков, чем было бы в списке из { piece-mostMovesGenitive }.
listFault-tooManyFiles = Слишком много файлов: можно не больше { $most }.
listFault-notOpened = Не удалось открыть. Система сообщает: «{ $cause }».
listFault-notText = Это не простой текст. Сохрани его в UTF-8.
listFault-unclearPegs = В строке { $line }, «{ $text }», нет ясного указания на два стержня. Выводи для каждого хода, откуда и куда он сделан.
listFault-pegNames = Дай стержням разные названия через запятую. Всего их нужно { $pegs }.
listFault-tooManyPegNames = Слишком много наборов названий: можно не больше { $most }.
listFault-moveOrRemark = Строка { $line }, «{ $text }», может быть и ходом, и примечанием, а от этого зависит итог. Удали её или запиши так же, как другие ходы.
listFault-unclearNames = Из названий в строках вроде { $line }, «{ $text }», не получается составить { piece-pegs }. Обозначь стержни буквами или цифрами.
listFault-notOneMove = Позицию в строке { $line }, «{ $text }», не получить из предыдущей за один ход.
listFault-manyRounds = В строке { $line } начинается вторая партия. Оставь строки только одной.
listFault-tooManyDisks = В этой башне больше { piece-mostDisksGenitive }, а такую проверить нельзя.

class-checking = Проверяем файлы…
class-summary = Решено: { $solved } из { $files }
class-unconfirmed = Не подтверждено: { $unconfirmed }
class-notSaved = Эта таблица не сохранена. Экспортируй её, прежде чем закрыть или перезагрузить игру.
class-name = Имя
class-verdict = Итог
class-moves = Ходы
class-fault = Первая ошибка
class-noVerdict = Нет итога
class-atLine = Строка { $line }. { $fault }
class-export = Экспорт в CSV
class-oneList = Проверить один список
class-show = Назад к файлам ({ $files })
