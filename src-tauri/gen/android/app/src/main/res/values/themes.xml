<resources>
    <style name="Theme.hanoi" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
    </style>
</resources>
