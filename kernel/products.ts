// Tells whether a package or a service may be a product that an advisory names in prose.

export interface Product {
  vendor?: string | undefined;
  name: string;
}

export interface ProductMatcher {
  /** Whatever matches holds one of these. There are none if the name says too little. */
  parts: string[];
  matches(component: string): boolean;
}

const VAGUE = new Set(
  `and or for on of the multiple product products software device devices server servers framework
   library application applications platform service services manager management interface utility
   system systems project foundation`.split(/\s+/),
);

// Products whose packages go by quite another name.
const PACKAGED_AS: [product: RegExp, packages: RegExp, parts: string[]][] = [
  [/^ ?apache (http server|apache)$/, /^(apache2|httpd|apache httpd)\b/, ['apache', 'httpd']],
  [/^gnu (gnu )?c library/, /^(glibc|libc6|libc-bin)\b/, ['libc']],
  [/^linux kernel$/, /^(kernel|linux-image|linux-modules)\b/, ['kernel', 'linux-']],
  [/\bopenssl$/, /^(openssl|libssl|libcrypto)/, ['ssl', 'libcrypto']],
  [/^red hat polkit$/, /^(polkit|policykit|pkexec)/, ['polkit', 'policykit', 'pkexec']],
];

export function matcherOf({ vendor = '', name }: Product): ProductMatcher {
  const packaged = PACKAGED_AS.find(([product]) => product.test(`${vendor} ${name}`.toLowerCase()));
  if (packaged)
    return { parts: packaged[2], matches: (each) => packaged[1].test(each.toLowerCase()) };

  const makers = wordsOf(vendor);
  // "Firefox and Thunderbird" is two products, and "Bourne-Again Shell (Bash)" two names of one.
  const names = name
    .split(/[,()]|\band\b/)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  return {
    parts: [...new Set(names.flat())],
    matches(component) {
      // Maven's group and Go's module path stand before the name itself.
      const words = wordsOf(component.replace(/.*[:/]/s, ''));
      const afterMaker = makers.includes(words[0] ?? '') ? words.slice(1) : words;
      return names.some((wanted) => isNamed(words, wanted) || isNamed(afterMaker, wanted));
    },
  };
}

/** It starts with a word of the product's, and has all of them or nothing else. */
function isNamed(words: string[], wanted: string[]): boolean {
  if (!wanted.includes(words[0] ?? '')) return false;
  return words.length === 1 || wanted.every((word) => words.includes(word));
}

/** Without what packaging adds: `libwebp7` is `webp`, and `Log4j2` is `log4j`. */
function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => !VAGUE.has(word))
    .map((word) => word.replace(/^lib(?=[a-z]{3})/, '').replace(/(?<=..[a-z])\d+$/, ''))
    .filter((word) => word.length > 1 && /[a-z]/.test(word));
}
