# The judge's own words. Those of the rules come from spec/.
title: {en: The judge, da: Dommeren}
needs-script:
  en: The judge needs JavaScript. The rules can be read without it.
  da: Dommeren kræver JavaScript. Reglerne kan læses uden.
