# The cards in the clouds' GPU instances, for reading a FOCUS export. The first pattern that a row's description or SKU
# holds counts; it is matched in lower case. `card` is as in gpus.yaml, where that has it.
- {pattern: '\bg3s?\.(4?xlarge)', card: m60, gpus: 1}
- {pattern: '\bg3\.8xlarge', card: m60, gpus: 2}
- {pattern: '\bg3\.16xlarge', card: m60, gpus: 4}
- {pattern: '\bg4dn\.12xlarge', card: t4, gpus: 4}
- {pattern: '\bg4dn\.metal', card: t4, gpus: 8}
- {pattern: '\bg4dn\.\d*xlarge', card: t4, gpus: 1}
- {pattern: '\bg5\.(12|24)xlarge', card: a10g, gpus: 4}
- {pattern: '\bg5\.48xlarge', card: a10g, gpus: 8}
- {pattern: '\bg5\.\d*xlarge', card: a10g, gpus: 1}
- {pattern: '\bg6\.(12|24)xlarge', card: l4, gpus: 4}
- {pattern: '\bg6\.48xlarge', card: l4, gpus: 8}
- {pattern: '\bg6\.\d*xlarge', card: l4, gpus: 1}
- {pattern: '\bg6e\.(12|24)xlarge', card: l40s, gpus: 4}
- {pattern: '\bg6e\.48xlarge', card: l40s, gpus: 8}
- {pattern: '\bg6e\.\d*xlarge', card: l40s, gpus: 1}
- {pattern: '\bp3\.2xlarge', card: v100, gpus: 1}
- {pattern: '\bp3\.8xlarge', card: v100, gpus: 4}
- {pattern: '\bp3(dn)?\.(16|24)xlarge', card: v100, gpus: 8}
- {pattern: '\bp4d\.24xlarge', card: a100-40-sxm, gpus: 8}
- {pattern: '\bp4de\.24xlarge', card: a100-80-sxm, gpus: 8}
- {pattern: '\bp5\.4xlarge', card: h100-sxm, gpus: 1}
- {pattern: '\bp5\.48xlarge', card: h100-sxm, gpus: 8}
- {pattern: '\bp5en?\.48xlarge', card: h200, gpus: 8}
- {pattern: '\bp6-b200\.48xlarge', card: b200, gpus: 8}
- {pattern: 'nc(4|8|16)as[ _]t4', card: t4, gpus: 1}
- {pattern: 'nc64as[ _]t4', card: t4, gpus: 4}
- {pattern: 'nc24ads[ _]?a100', card: a100-80-pcie, gpus: 1}
- {pattern: 'nc48ads[ _]?a100', card: a100-80-pcie, gpus: 2}
- {pattern: 'nc96ads[ _]?a100', card: a100-80-pcie, gpus: 4}
- {pattern: 'nc40ads[ _]?h100', card: h100-nvl, gpus: 1}
- {pattern: 'nc80adis[ _]?h100', card: h100-nvl, gpus: 2}
- {pattern: 'nd96isr[ _]?h100', card: h100-sxm, gpus: 8}
- {pattern: 'nd96isr[ _]?h200', card: h200, gpus: 8}
# Google Cloud bills each card apart from its machine.
- {pattern: 'nvidia [a-z0-9 ]+ gpu', gpus: 1, alone: true}
# Any other of these families is named as unknown.
- {pattern: '\b(g|p)\d[a-z0-9-]*\.(\d*xlarge|metal)|\b(standard_)?n[cdv]\d+[a-z]*[ _]'}
