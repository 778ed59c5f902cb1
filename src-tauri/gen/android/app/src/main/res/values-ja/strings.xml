<resources>
    <string name="app_name">"ハノイの塔"</string>
    <string name="main_activity_title">"ハノイの塔"</string>
</resources>
