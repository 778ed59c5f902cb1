<resources>
    <color name="ground">#FFEFE2C8</color>
</resources>
