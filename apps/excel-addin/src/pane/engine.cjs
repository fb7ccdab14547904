// The functions and the pane run in one page. So that Excel loads the engine once, the pane borrows the functions'.
module.exports = globalThis.woundbookEngine;
