/** The list of keys, which can lie over any screen. It `hasPaused` a round that it is to resume. */
export const keyList = $state({ isOpen: false, hasPaused: false });
