<resources>
    <string name="app_name">"برج هانوي"</string>
    <string name="main_activity_title">"برج هانوي"</string>
</resources>
