// Loaded apart, so that what only this page uses stays out of the files that every game loads first.
void import("./Page");
