/** Takes a column, a list with commas, or a mail program's `Name <address>`. */
export function addressesIn(text: string): string[] {
  const words = text.split(/[\s,;،؛<>"]+/).filter(Boolean);
  return text.includes('<') ? words.filter((word) => word.includes('@')) : words;
}
