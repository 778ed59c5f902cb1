trick-scattered =
    { $number ->
       *[1] Đĩa 3 cần cọc bên phải trống. Đặt đĩa 1 lên đĩa 2 là đường sẽ thông.
        [2] Đĩa 4 chỉ sang được khi mọi đĩa khác đều ở cọc giữa. Chỉ cần hai nước để dồn chúng về đó.
        [4] Tháp nhỏ đang ở đích, nhưng đĩa 4 cần nằm dưới nó. Chuyển tháp sang cọc giữa, rồi đưa về sau.
        [6] Đĩa 6 đã đúng chỗ, nên cứ quên nó đi. Hãy tính từ đĩa 5, và dồn các đĩa nhỏ hơn về cọc giữa.
    }
trick-patterns =
    { $number ->
       *[1] Xếp hình từ đĩa lớn nhất. Đĩa 2 nhường đường cho nó, và thế là cũng vào đúng chỗ luôn.
        [2] Chỉ có đĩa 4 sai chỗ. Hai đĩa nhỏ nhất tránh đường cho nó, rồi quay về.
        [3] Ba đĩa nhỏ hơn chờ ở bên phải trong lúc đĩa 4 đi qua. Đĩa 3 sang đó trước.
        [4] Đĩa 5 luôn nằm yên. Ba đĩa nhỏ nhất sang bên phải, để đĩa 4 tới được cọc giữa.
    }
trick-longWay =
    { $number ->
       *[1] Đĩa 3 đi hai lần, có ghé cọc giữa. Tất cả mất 5 nước. Đi thẳng thì mất 7 nước.
        [2] Đĩa 4 né sang bên trái, nên tháp chỉ cần chuyển một lần. Như vậy mất 9 nước thay vì 15.
        [3] Lần này đĩa 4 đi thẳng. Tất cả mất 10 nước. Ghé cọc khác thì mất 15 nước.
        [4] Đĩa lớn nhất đi hai lần, có ghé bên phải. Tất cả mất 12 nước. Đi thẳng thì mất 15 nước.
        [5] Đĩa 4 đi thẳng, nhưng chỉ nhanh hơn chút xíu. Tất cả mất 13 nước. Ghé cọc khác thì mất 14 nước.
        [6] Trên đường đi, đĩa 5 nghỉ trên đĩa 6. Tất cả mất 20 nước. Đi thẳng thì mất 31 nước.
        [7] Đĩa 5 ghé cọc bên phải, vì cọc này dọn rất nhanh. Tất cả mất 23 nước. Đi thẳng thì mất 25 nước.
        [8] Nhường cọc giữa cho các đĩa nhỏ hơn, và cho đĩa 5 đi thẳng. Như vậy mất 24 nước. Ghé cọc khác thì mất 31 nước.
        [9] Đĩa 6 đi thẳng. Tất cả mất 39 nước. Ghé cọc khác thì mất 60 nước.
        [10] Đĩa 6 ghé bên phải, nên đĩa 5 chỉ đi một lần. Như vậy mất 45 nước thay vì 63.
    }
trick-twins =
    { $number ->
       *[1] Một cặp đi thẳng sang cọc khác sẽ đổi thứ tự. Cặp lớn đi một lần. Cặp nhỏ đi hai lần, nên lại xếp như lúc đầu.
        [2] Đĩa tối 2 chờ ở bên phải, và sang cọc giữa sau cùng. Một cặp cần tách ra trên đường đi để giữ thứ tự.
        [3] Đĩa tối 2 né sang bên phải, và đĩa cùng cặp vào chỗ của nó. Làm cách kia thì cặp nhỏ sẽ bị ngược thứ tự.
        [4] Cặp nhỏ sang cọc trống, nên đĩa tối 2 có thể chờ ở cọc giữa. Cặp nhỏ tách ra một lần để giữ thứ tự.
        [5] Đĩa tối 2 ghé cọc giữa, để đĩa cùng cặp về đích trước. Một cặp tách ra trên đường đi, nhờ vậy bớt được một nước.
        [6] Đĩa tối 3 sang bên phải ngay, sau đó mới đi tiếp. Nhờ vậy cặp 2 đi thẳng được sang bên trái.
        [7] Cặp 2 ghé cọc giữa trên đường sang bên trái. Nhờ vậy đĩa sáng của cặp nằm dưới, và có thể ở yên đó.
        [8] Dồn các đĩa nhỏ về bên phải. Khi đó đĩa tối 3 leo được lên đĩa cùng cặp, rồi cả hai cùng đi.
        [9] Cặp lớn đi cùng nhau, qua cọc giữa rồi sang bên phải. Nhờ vậy tháp nhỏ chỉ chuyển hai lần. Như vậy mất 17 nước thay vì 26.
        [10] Đĩa sáng 3 sang cọc giữa ngay, còn đĩa cùng cặp chờ ở bên trái. Như vậy mất 22 nước thay vì 32.
        [11] Cặp 2 sang bên trái trước. Như vậy nó đi tất cả bốn chuyến, nên cuối cùng lại xếp như lúc đầu.
        [12] Đĩa tối 3 rời đích, và leo lên đĩa cùng cặp. Rồi cả hai cùng quay về, trên đường có ghé cọc giữa.
    }
trick-fourthPeg =
    { $number ->
       *[1] Có bốn cọc, nên mỗi đĩa nhỏ được một cọc riêng trong lúc đĩa 3 đi qua.
        [2] Chia ba đĩa nhỏ ra cả hai cọc phụ. Để tạm một hoặc hai đĩa, rồi chuyển phần còn lại.
        [3] Đặt đĩa 1 lên đĩa 2, và đĩa 3 lên đĩa 4. Khi đó đĩa 5 sang được.
        [4] Để tạm hai hoặc ba đĩa ở một cọc phụ. Chuyển phần còn lại bằng ba cọc kia.
        [5] Chỉ để tạm ba đĩa nhỏ nhất. Đĩa 4 lên đĩa 5, ở cọc phụ kia.
        [6] Để tạm đúng ba đĩa. Ba đĩa còn lại sẽ đi như khi chỉ có ba cọc.
        [7] Đừng xếp lại thứ tự trước. Cho đĩa 1 ở chung với các đĩa chẵn, rồi dọn đĩa 5 và đĩa 3 ra chỗ khác. Khi đó đĩa 7 sang được.
        [8] Ba đĩa nhỏ nhất đã ở sẵn chỗ để tạm. Cứ để yên chúng đến khi đĩa 7 sang xong.
        [9] Hãy tách tháp nhỏ ra. Các đĩa của nó nằm nhờ trên đĩa lớn hơn, ở cả hai cọc phụ, trong lúc đĩa 7 đi qua.
        [10] Chia bảy đĩa nhỏ hơn ra cả ba cọc phụ. Không cọc nào cần giữ quá bốn đĩa.
    }
trick-magnets =
    { $number ->
       *[1] Mỗi lần đi, đĩa lại lật mặt. Đĩa 1 cần đi thêm một nước, để khi đặt xuống nó quay mặt giống đĩa 2.
        [2] Đĩa 2 cần hai nước để tới nơi với mặt cộng ở trên. Đĩa 1 chờ ở đích để nhường cọc cho nó, rồi lại rời đi.
        [3] Đĩa 3 sang bên phải trước. Nhờ vậy cọc bên trái trống cho đĩa 2, và đĩa 1 có chỗ đặt.
        [4] Đĩa 2 ghé bên trái rồi mới sang cọc giữa. Nhờ vậy nó chờ với mặt trừ ở trên, và chỉ một nước là nằm lên đĩa 4.
        [5] Hãy cho đĩa 2 đi thêm một nước từ sớm. Nó sang cọc giữa rồi sang bên phải, trước khi đĩa 3 đi. Sau đó, nó chỉ cần một nước là tới nơi.
        [6] Trước hết, đĩa 3 leo lên đĩa 4. Nhờ vậy nó tới bên phải với mặt trừ ở trên, và đĩa 2 chỉ cần một nước để nằm lên nó.
        [7] Hãy chơi như tháp thường, chỉ khác một chỗ. Đĩa 2 sẽ bị ngược mặt khi tới nơi, nên nó cần ghé thêm một cọc.
        [8] Đĩa 4 né sang cọc giữa, nên tháp nhỏ chỉ chuyển một lần. Như vậy mất 15 nước thay vì 30.
        [9] Dồn các đĩa 1–3 về bên phải. Đĩa 4 ghé cọc giữa, và đi tiếp khi chúng đã rời đi.
        [10] Đĩa 3 ghé bên phải rồi mới sang cọc giữa. Nhờ vậy nó chờ với mặt cộng ở trên, và chỉ một nước là nằm lên đĩa 4.
        [11] Đĩa 4 sang cọc giữa trước. Sau lần đi thứ hai, nó có mặt cộng ở trên. Khi đó đĩa 3 chỉ cần một nước để nằm lên nó.
        [12] Tháp này giống tháp ba đĩa, nhưng lớn hơn một cỡ. Đĩa 4 đi thẳng. Đĩa 3 sẽ bị ngược mặt khi tới nơi, nên nó cần ghé thêm một cọc.
    }
trick-neighbours =
    { $number ->
       *[1] Đĩa 2 đi hai bước. Trước mỗi bước, đĩa 1 tránh sang cọc khác để nhường đường.
        [2] Đĩa 3 chỉ cần một bước. Rồi đĩa 2 đi qua, còn đĩa 1 chạy tới chạy lui.
        [7] Chỉ có một đường để tiến, nên đừng quay lại. Trên đường đi, bạn sẽ thấy mọi thế xếp của ba đĩa.
    }
trick-oneWay =
    { $number ->
       *[1] Đĩa 2 đi một bước. Đĩa 1 chờ ở bên phải, rồi vòng về qua bên trái.
        [2] Đĩa 2 cần hai bước. Trước mỗi bước, đĩa 1 đi tiếp để nhường đường.
        [5] Đĩa 3 đi một bước. Đĩa 2 đi hai bước để nhường đường, rồi thêm hai bước để vòng về với đĩa 3.
    }

nudge-scattered =
    { $number ->
       *[4] Ba đĩa bên phải trông như đã xong. Có thật vậy không?
        [6] Đĩa lớn nhất có cần đi nước nào không?
    }
nudge-patterns =
    { $number ->
       *[3] Đĩa 4 cần cọc giữa trống. Ba đĩa kia có thể chờ ở đâu?
        [4] Trong các đĩa cần chuyển, đĩa nào lớn nhất?
    }
nudge-longWay =
    { $number ->
       *[3] Lần này đĩa 4 có cần ghé cọc khác không? Hãy nghĩ kỹ cả hai cách trước khi đi.
        [4] Đĩa 4 có nhất thiết đi thẳng sang bên trái không? Hãy xem cọc nào dọn nhanh hơn.
        [5] Với đĩa 4, cả hai cách đều có vẻ hay. Hãy thử cách bạn chưa đi.
        [6] Đĩa 6 không cần đi đâu cả. Đĩa 5 có thể nghỉ trên nó không?
        [7] Bạn dọn trống cọc bên phải nhanh đến mức nào?
        [8] Cọc giữa đang trống, nhưng đó có phải chỗ tốt nhất cho đĩa 5 không?
        [9] Nếu ghé cọc khác, bạn cần chuyển nguyên một tháp năm đĩa. Ở đây làm vậy có đáng không?
        [10] Cuối cùng đĩa 5 sẽ ở đâu? Nó có tới đó bằng một nước được không?
    }
nudge-twins =
    { $number ->
       *[3] Hai đĩa lớn đổi cọc cho nhau. Đĩa nào nên nhường đường?
        [4] Đĩa nào cần cọc trống nhất? Và hai đĩa sinh đôi có cần lúc nào cũng đi cùng nhau không?
        [5] Một cặp sẽ đổi thứ tự khi đi cùng nhau. Một đĩa trong cặp có thể đi đường khác không?
        [6] Cọc bên phải đang trống. Đĩa nào có thể dùng nó trước khi các đĩa khác tới?
        [7] Cặp 2 cần chờ ở bên trái một lúc. Đĩa nào trong cặp nên nằm dưới?
        [8] Hai đĩa lớn có thể gặp nhau ở chỗ khác trước khi sang bên phải.
        [9] Chuyển một đĩa lớn thì nhanh, còn chuyển tháp nhỏ thì lâu. Tháp cần đi ít nhất mấy chuyến?
        [10] Có nước đi nào bây giờ thì dễ, nhưng để sau sẽ khó không?
        [11] Hãy đếm xem cặp 2 sẽ đổi thứ tự mấy lần. Đi thêm một chuyến ở đâu là dễ nhất?
        [12] Đĩa tối 3 cần rời đích. Nó có cần chờ một mình không?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Cần dọn trống cọc đích trước. Những đĩa nào có thể ở chung một cọc?
        [4] Bạn nên để tạm bao nhiêu đĩa trước khi chuyển phần còn lại?
        [5] Cả bốn đĩa nhỏ có cần sang cùng một cọc không?
        [6] Hãy thử đổi số đĩa để tạm.
        [7] Có cần xếp các đĩa theo thứ tự thì đĩa 7 mới sang được không?
        [8] Lúc đầu, ba đĩa nhỏ có cần đi không?
        [9] Ba đĩa nhỏ không cần ở cùng nhau. Chúng có thể nằm nhờ ở đâu?
        [10] Giờ có ba cọc phụ. Nên chia bảy đĩa ra các cọc đó thế nào?
    }
nudge-magnets =
    { $number ->
       *[3] Cọc bên phải đang trống. Đĩa nào nên dùng nó?
        [4] Đĩa 2 cần chờ ở cọc giữa. Khi chờ, mặt nào nên ở trên để sau đó nó nằm lên được đĩa 4?
        [5] Đĩa 2 sẽ cần lật mặt. Lật trước hay sau khi đĩa 3 đi thì dễ hơn?
        [6] Đĩa 4 không cần đi nước nào. Liệu nó vẫn giúp được gì không?
        [7] Lúc đầu, đĩa 2 có mặt cộng ở trên. Lúc xong, nó cần có mặt trừ ở trên. Đi mấy nước thì được như vậy?
        [8] Chuyển tháp nhỏ rất lâu. Có thật là cần chuyển nó hai lần không?
        [9] Đĩa 3 sang bên phải được ngay. Khi đó chỗ nào sẽ trống cho đĩa 4?
        [10] Đĩa 3 cần chờ ở cọc giữa. Nếu tới đó bằng đường nhanh nhất, nó có quay đúng mặt không?
        [11] Đĩa 4 quay mặt nào lên thì dễ đặt đĩa khác lên nhất?
        [12] Đĩa 3 cần về đích với mặt trừ ở trên. Muốn vậy, nó cần đi mấy nước?
    }
nudge-neighbours =
    { $number ->
       *[7] Đừng đi ngược lại nước bạn vừa đi. Còn mấy nước khác đi được?
    }
nudge-oneWay =
    { $number ->
       *[5] Đĩa 3 chỉ cần một bước. Hai đĩa kia cần chờ ở đâu?
    }
