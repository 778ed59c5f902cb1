<resources>
    <string name="app_name">"汉诺塔"</string>
    <string name="main_activity_title">"汉诺塔"</string>
</resources>
