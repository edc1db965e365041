<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Written for these tests: a corner of the Global board, in the form of a mid-game export. -->
<game>
  <info name="World War II Global 1940 2nd Edition" version="4.0"/>
  <map>
    <territory name="France"/>
    <territory name="Holland Belgium"/>
    <territory name="India"/>
    <territory name="Spain"/>
    <territory name="Atlantis"/>
    <territory name="110 Sea Zone" water="true"/>
    <connection t1="France" t2="Holland Belgium"/>
    <connection t1="France" t2="India"/>
  </map>
  <playerList>
    <player name="Germans"/>
    <player name="Russians"/>
    <player name="Japanese"/>
    <player name="British"/>
    <player name="UK_Pacific"/>
    <player name="French"/>
    <player name="Neutral_True"/>
    <player name="Martians"/>
  </playerList>
  <gamePlay>
    <offset round="3"/>
  </gamePlay>
  <production>
    <productionRule name="buyArmour">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
  </production>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Germans">
      <option name="jetPower" value="true"/>
      <option name="rocket" value="false"/>
      <option name="deathRay" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour">
      <option name="attack" value="4"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="France">
      <option name="production" value="6"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Friendly_Neutral">
      <option name="archeType" value="allied"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="France" owner="Germans"/>
      <territoryOwner territory="Holland Belgium" owner="Germans"/>
      <territoryOwner territory="India" owner="UK_Pacific"/>
      <territoryOwner territory="Spain" owner="Neutral_True"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="armour" territory="France" quantity="3" owner="Germans"/>
      <unitPlacement unitType="factory_minor" territory="France" quantity="1" owner="Germans" unitDamage="2"/>
      <unitPlacement unitType="zeppelin" territory="France" quantity="2" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="India" quantity="5" owner="UK_Pacific"/>
      <unitPlacement unitType="infantry" territory="India" quantity="2" owner="British"/>
      <unitPlacement unitType="infantry" territory="Spain" quantity="6" owner="Neutral_True"/>
      <unitPlacement unitType="infantry" territory="Atlantis" quantity="4" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="110 Sea Zone" quantity="3" owner="British"/>
      <unitPlacement unitType="transport" territory="110 Sea Zone" quantity="1" owner="British"/>
      <unitPlacement unitType="battleship" territory="110 Sea Zone" quantity="1" owner="British" hitsTaken="1"/>
      <heldUnits unitType="bomber" player="Germans" quantity="1"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Germans" resource="PUs" quantity="61"/>
      <resourceGiven player="British" resource="PUs" quantity="30"/>
      <resourceGiven player="UK_Pacific" resource="PUs" quantity="9"/>
      <resourceGiven player="Germans" resource="techTokens" quantity="2"/>
      <resourceGiven player="Japanese" resource="SuicideAttackTokens" quantity="4"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship player1="Germans" player2="Russians" type="War"/>
      <relationship player1="Germans" player2="French" type="Neutrality"/>
      <relationship player1="Neutral_True" player2="British" type="Friendly_Neutral"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="Low Luck" value="true"/>
    <property name="Low Luck for Technology" value="true"/>
    <property name="British bid" value="12"/>
  </propertyList>
</game>
