<resources>
    <string name="app_name">"Tháp Hà Nội"</string>
    <string name="main_activity_title">"Tháp Hà Nội"</string>
</resources>
