<resources>
    <string name="app_name">"Torre de Hanói"</string>
    <string name="main_activity_title">"Torre de Hanói"</string>
</resources>
