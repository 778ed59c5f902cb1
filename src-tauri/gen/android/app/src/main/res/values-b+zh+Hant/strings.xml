<resources>
    <string name="app_name">"河內塔"</string>
    <string name="main_activity_title">"河內塔"</string>
</resources>
