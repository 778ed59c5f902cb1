mod campaign;
mod daily;
mod free;
mod practice;
