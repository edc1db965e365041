# The Warsaw Pact's autonomous states, in the order in which they roll to secede.
- name: Ukrainian SSR
  territories: [Western Ukraine, Crimea, Eastern Ukraine]
- name: Georgian SSR
  territories: [Georgia]
- name: Belorussian SSR
  territories: [Belorussia]
- name: Kazakh SSR
  territories: [Western Kazakh S.S.R., Omsk, Eastern Kazakh S.S.R.]
- name: Uzbek SSR
  territories: [Uzbek S.S.R.]
- name: Union of Baltic SSRs
  territories: [Baltic States]
- name: Karelo-Finnish SSR
  territories: [Karelia, Murmansk]
- name: People's Republic of Bulgaria
  territories: [Bulgaria]
- name: Socialist Republic of Romania
  territories: [Romania]
- name: German Democratic Republic
  territories: [East Germany, Bavaria]
- name: Hungarian Soviet Republic
  territories: [Hungary]
- name: Polish People's Republic
  territories: [East Poland, West Poland]
