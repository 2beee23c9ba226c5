/** Takes a column, a list with commas, or a mail program's `Name <address>`. Only a line in that form may hold names. */
export function addressesIn(text: string): string[] {
  return text.split('\n').flatMap((line) => {
    const words = line.split(/[\s,;،؛<>"]+/).filter(Boolean);
    return line.includes('<') ? words.filter((word) => word.includes('@')) : words;
  });
}
