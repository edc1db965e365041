title: War on two fronts
question: If there had been no pact with Stalin, could Germany take Paris and still hold the east?
variant: europe1940
position:
  wars: [[Germany, USSR]]
