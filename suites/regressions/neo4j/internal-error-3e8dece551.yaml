format: 1
id: internal-error-3e8dece551
state: open
issue: ""
steps:
  - "RETURN NOT ()-[{a: exists(()-[{a: 0}]-())}]-()"
kind: internal-error
oracle: error
signature: in SlotConfigurationBuilder.newLong
vague: false
message: "Tried overwriting already taken variable name '  UNNAMED2' as LongSlot(0,false,Relationship) (was: RefSlot(1,true,Any))"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 137
profile: deep
frames:
  - SlotConfigurationBuilder.newLong
  - SingleQuerySlotAllocator.allocateLeaf
  - SingleQuerySlotAllocator.allocateSlots
  - SingleQuerySlotAllocator.applyOrElse
  - Foldable.innerTreeFold
  - Foldable.treeFoldAcc
  - Foldable$Folder.treeFold
  - SingleQuerySlotAllocator.allocateExpressionsInternal
  - SingleQuerySlotAllocator.applyOrElse
  - Foldable.treeFoldAcc
  - Foldable$Folder.treeFold
  - SingleQuerySlotAllocator.allocateExpressionsOneChild
  - SingleQuerySlotAllocator.allocateExpressionsOneChildOnInput
  - SingleQuerySlotAllocator.allocateSlots
  - SlotAllocation.allocateSlots
  - PhysicalPlanner.plan
end: finding
