<resources>
    <string name="app_name">"Tours de Hanoï"</string>
    <string name="main_activity_title">"Tours de Hanoï"</string>
</resources>
