<resources>
    <color name="ground">#FF0C1A20</color>
</resources>
