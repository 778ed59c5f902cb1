<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only the development server needs it. Release builds cannot reach the network. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
