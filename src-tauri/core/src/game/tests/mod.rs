mod campaign;
mod daily;
mod editor;
mod free;
mod home;
mod practice;
