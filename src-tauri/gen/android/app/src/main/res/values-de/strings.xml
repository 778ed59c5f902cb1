<resources>
    <string name="app_name">"Türme von Hanoi"</string>
    <string name="main_activity_title">"Türme von Hanoi"</string>
</resources>
