// The vendored libraries are classic scripts, so every page has them as globals.
declare const htmx: import("htmx.org").Htmx;
declare const Sortable: typeof import("sortablejs");
