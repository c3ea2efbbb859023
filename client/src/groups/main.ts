// Not a static import, which would add the controls that only this page needs at once to every game's first load.
void import("./Page");
