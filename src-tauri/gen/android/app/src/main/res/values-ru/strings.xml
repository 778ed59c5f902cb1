<resources>
    <string name="app_name">"Ханойская башня"</string>
    <string name="main_activity_title">"Ханойская башня"</string>
</resources>
