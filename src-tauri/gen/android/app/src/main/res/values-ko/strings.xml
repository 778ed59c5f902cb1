<resources>
    <string name="app_name">"하노이의 탑"</string>
    <string name="main_activity_title">"하노이의 탑"</string>
</resources>
