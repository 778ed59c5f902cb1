/** The players' colours, in the order in which new players get them. A save holds the place in this list. */
export const COLOURS = [
  { name: 'pink', paint: '#ec6f9b' },
  { name: 'blue', paint: '#4a7fe8' },
  { name: 'green', paint: '#35a85a' },
  { name: 'orange', paint: '#f08a35' },
  { name: 'purple', paint: '#a56be0' },
  { name: 'turquoise', paint: '#23b8ad' },
  { name: 'yellow', paint: '#ecc93c' },
  { name: 'red', paint: '#dc3c3c' },
  { name: 'lightBlue', paint: '#8ccdf5' },
  { name: 'lime', paint: '#a9d648' },
  { name: 'brown', paint: '#9c6a3f' },
  { name: 'grey', paint: '#98a2a8' },
] as const;
