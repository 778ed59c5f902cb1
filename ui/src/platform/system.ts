const agent = navigator.userAgent;

export const isAndroid = agent.includes('Android');
export const isApple = /Macintosh|iPhone|iPad/.test(agent);
export const isWebKitGtk = agent.includes('Linux') && !agent.includes('Chrome');
/** An iPad calls itself a Macintosh; only its touch screen tells. */
export const isPhone = isAndroid || (isApple && navigator.maxTouchPoints > 1);
