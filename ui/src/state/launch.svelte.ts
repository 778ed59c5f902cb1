/** The home screen's first frame has its words and buttons. Its pictures follow in the next. */
export const launch = $state({ showsPictures: false });
